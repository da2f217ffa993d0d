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
    R"(Type the first move: a square such as b3, or a piece such as 7. A gift after the
square, as in b3 7, is judged too. Both players' placements count towards a win
in N.

  hint   name the threats, and narrow the choice
  skip   show the solution and go on
  quit   stop; so does Ctrl-D
)";

/// One puzzle, and the first half-moves that have been refuted so far.
class Quiz {
public:
    Quiz(const Solver& solver, const Puzzle& puzzle) : solver_(solver), puzzle_(puzzle) {}

    /// The solution among the two moves that come next in value, in an order that does not tell.
    /// None is a move that the player has been told is wrong, by the threats or by trying it.
    [[nodiscard]] std::string hint() const {
        std::vector<Move> few{puzzle_.solutions.front()};
        for (const auto& [move, value] : solver_.evaluate_moves(puzzle_.position).moves) {
            const bool is_open = value != puzzle_.value && value != Value{Outcome::loss, 1} &&
                                 std::ranges::count(refuted_, move) == 0;
            if (is_open && few.size() < 3) few.push_back(move);
        }
        std::ranges::sort(few, {}, [](Move move) { return to_string(move); });
        return say_threats(solver_.rules(), puzzle_.position) + labelled("Consider", one_of(few));
    }

    [[nodiscard]] std::string solution(const std::vector<Move>& answer) const {
        return labelled("Solution", one_of(puzzle_.solutions)) +
               labelled("Line", best_play_after(played(answer)));
    }

    /// Empty if the whole answer is right. Throws InputError if it is no turn.
    std::optional<std::string> refutation(const std::vector<Move>& answer) {
        Game game = played(answer);
        for (std::size_t i = 0; i < game.moves().size(); ++i) {
            const ReviewedMove judged = review_move(solver_, game, i, {}, Teaching::lessons);
            if (judged.verdict == Verdict::best) continue;
            if (i > 0) return fmt::format("The square is right, but {}", why_wrong(game, judged));
            refuted_.push_back(judged.move);
            while (game.moves().size() > 1) game.undo();
            return "No: " + why_wrong(game, judged);
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] Game played(const std::vector<Move>& answer) const {
        Game game(solver_.rules(), puzzle_.position);
        for (const Move move : answer) {
            if (game.is_over()) break;
            if (game.player() != player_to_act(puzzle_.position))
                throw InputError("a turn ends with the gift, and more follows it");
            game.play(move);
        }
        return game;
    }

    /// From the start of the puzzle.
    [[nodiscard]] std::string best_play_after(const Game& game) const {
        std::vector<Move> line = game.moves();
        if (!game.is_over())
            std::ranges::copy(solver_.solve(game.position()).line, std::back_inserter(line));
        return to_string(line);
    }

    /// Of the game's last half-move.
    [[nodiscard]] std::string why_wrong(const Game& game, const ReviewedMove& judged) const {
        const Value value = judged.value.value();
        const std::string name =
            (judged.move.kind() == Move::Kind::give ? "giving " : "") + to_string(judged.move);
        if (value.outcome == Outcome::win)
            return fmt::format("{} wins too slowly: {}.", name, best_play_after(game));
        if (value.outcome == Outcome::draw)
            return fmt::format("{} only draws: {}. {}", name, best_play_after(game),
                               refute_blunder(solver_.rules(), judged));
        if (value.distance == 1)
            return fmt::format("{} loses at once. {}", name,
                               refute_blunder(solver_.rules(), judged));
        return fmt::format("{} loses in {} placements: {}.", name, value.distance.value(),
                           best_play_after(game));
    }

    const Solver& solver_;
    const Puzzle& puzzle_;
    std::vector<Move> refuted_;
};

}  // namespace

Attempt pose(const Solver& solver, const Puzzle& puzzle, Prompt& prompt) {
    const Position& position = puzzle.position;
    print(draw_named_board(position) + list_pieces(position) +
          styled(Style::bold, describe_task(puzzle)) + '\n');
    Quiz quiz(solver, puzzle);
    Attempt attempt = Attempt::unaided;
    while (true) {
        const auto reply = prompt.ask(fmt::format("Your move: {}>", say_action(position)));
        if (wants_to_quit(reply)) return Attempt::quit;
        if (reply->word == "skip" || reply->word == "solution") {
            print(quiz.solution({puzzle.solutions.front()}));
            return Attempt::skipped;
        }
        if (reply->word == "help" || reply->word == "?") {
            print(quiz_help);
        } else if (reply->word == "hint") {
            print(quiz.hint());
            attempt = Attempt::helped;
        } else if (!reply->word.empty()) {
            try {
                const std::vector<Move> answer = typed_moves(*reply);
                const auto refutation = quiz.refutation(answer);
                if (!refutation) {
                    print(styled(Style::good, "Right.") + '\n' + quiz.solution(answer));
                    return attempt;
                }
                print(wrapped(*refutation + " Try again."));
                attempt = Attempt::helped;
            } catch (const InputError& error) {
                print(say_mistake(error.what(), position));
            }
        }
    }
}

}  // namespace quarto::cli
