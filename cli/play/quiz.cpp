#include "cli/play/quiz.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/play/common.hpp"
#include "cli/terminal/explain.hpp"
#include "cli/terminal/terminal.hpp"
#include "explain/coach.hpp"

namespace quarto::cli {
namespace {

constexpr std::string_view quiz_help =
    R"(Type the first move: a square such as b3, or a piece such as 7. Both players'
placements count towards a win in N.

  hint   name the threats, and narrow the choice
  skip   show the solution and go on
  quit   stop; so does Ctrl-D
)";

/// The solution among the two moves that come next in value, in an order that does not tell.
std::string say_hint(const Solver& solver, const Puzzle& puzzle) {
    const std::vector<MoveValue> moves = solver.evaluate_moves(puzzle.position).moves;
    std::vector<Move> few{puzzle.solutions.front()};
    for (std::size_t i = puzzle.solutions.size(); i < moves.size() && few.size() < 3; ++i) {
        few.push_back(moves[i].move);
    }
    std::ranges::sort(few, {}, [](Move move) { return to_string(move); });
    return say_threats(solver.rules(), puzzle.position) + labelled("Consider", one_of(few));
}

std::string say_solution(const Solver& solver, const Puzzle& puzzle, Move move) {
    std::vector<Move> line = solver.solve(puzzle.position.after(move)).line;
    line.insert(line.begin(), move);
    return labelled("Solution", one_of(puzzle.solutions)) + labelled("Line", to_string(line));
}

std::string say_refutation(const Solver& solver, const Position& position, Move move) {
    Game game(solver.rules(), position);
    game.play(move);
    const ReviewedMove judged = review_move(solver, game, 0, {}, Teaching::lessons);
    const Value value = *judged.value;
    const std::string name = to_string(move);
    if (value.outcome == Outcome::draw) return fmt::format("No: {} only draws. Try again.", name);
    if (value.distance == 1 && judged.lesson)
        return fmt::format("No. {} Try again.", refute_blunder(solver.rules(), judged));
    return fmt::format("No: {0} loses in {1} placements: {0} {2}. Try again.", name,
                       *value.distance, to_string(solver.solve(position.after(move)).line));
}

}  // namespace

Attempt pose(const Solver& solver, const Puzzle& puzzle, Prompt& prompt) {
    const Position& position = puzzle.position;
    print(draw_named_board(position) + list_pieces(position) +
          styled(Style::bold, describe_task(puzzle)) + '\n');
    Attempt attempt = Attempt::unaided;
    while (true) {
        const auto reply = prompt.ask(fmt::format("Your move: {}>", say_action(position)));
        if (wants_to_quit(reply)) return Attempt::quit;
        if (reply->word == "skip" || reply->word == "solution") {
            print(say_solution(solver, puzzle, puzzle.solutions.front()));
            return Attempt::skipped;
        }
        if (reply->word == "help" || reply->word == "?") {
            print(quiz_help);
        } else if (reply->word == "hint") {
            print(say_hint(solver, puzzle));
            attempt = Attempt::helped;
        } else if (!reply->word.empty()) {
            try {
                const Move move = typed_moves(*reply).front();
                if (std::ranges::count(puzzle.solutions, move) > 0) {
                    print(styled(Style::good, "Right.") + '\n' +
                          say_solution(solver, puzzle, move));
                    return attempt;
                }
                print(wrapped(say_refutation(solver, position, move)));
                attempt = Attempt::helped;
            } catch (const InputError& error) {
                print(say_mistake(error.what(), position));
            }
        }
    }
}

}  // namespace quarto::cli
