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
    R"(Type your move: a square such as b3, a piece such as 7, or both, as in b3 7.
The solver answers, until you have won. A draw takes only one turn. Both players'
placements count towards a win in N.

  hint   name the threats, and narrow the choice
  skip   show the solution and go on
  quit   stop; so does Ctrl-D
)";

/// One puzzle, as far as it has been played rightly.
class Quiz {
public:
    Quiz(const Solver& solver, const Puzzle& puzzle)
        : solver_(solver), puzzle_(puzzle), game_(solver.rules(), puzzle.position) {}

    [[nodiscard]] const Position& position() const { return game_.position(); }
    [[nodiscard]] bool is_solved() const {
        return game_.is_over() ||
               (puzzle_.value.outcome == Outcome::draw && !is_players_turn(game_));
    }

    /// A solution among the two wrong moves that come next in value, in an order that does not
    /// tell. None is a move that the player has been told is wrong, by the threats or by trying it.
    [[nodiscard]] std::string hint() const {
        const Result result = solver_.evaluate_moves(position());
        std::vector<Move> few{result.moves.front().move};
        for (const auto& [move, value] : result.moves) {
            const bool is_open = !will_do(value.value(), result.value.value()) &&
                                 value != Value{Outcome::loss, 1} &&
                                 std::ranges::count(refuted_, move) == 0;
            if (is_open && few.size() < 3) few.push_back(move);
        }
        std::ranges::sort(few, {}, [](Move move) { return to_string(move); });
        return say_threats(solver_.rules(), position()) + labelled("Consider", one_of(few));
    }

    /// Plays the answer if all of it is right, and else says why not. Throws InputError if it is no
    /// turn.
    std::optional<std::string> refutation(const std::vector<Move>& answer) {
        Game game = after(answer);
        const std::size_t first = game_.moves().size();
        for (std::size_t i = first; i < game.moves().size(); ++i) {
            const ReviewedMove judged = review_move(solver_, game, i, {}, Teaching::lessons);
            if (will_do(judged.value.value(), judged.best_value.value())) continue;
            while (game.moves().size() > i + 1) game.undo();
            if (i > first)
                return fmt::format("The square is right, but {}", why_wrong(game, judged));
            refuted_.push_back(judged.move);
            return "No: " + why_wrong(game, judged);
        }
        game_ = game;
        refuted_.clear();
        return std::nullopt;
    }

    /// The solver's turn and the board after it, if that is due.
    std::string defend() {
        if (is_players_turn(game_)) return "";
        const std::vector<Move> line = solver_.solve(position()).line;
        game_.play(line.at(0));
        game_.play(line.at(1));
        return wrapped(fmt::format("The solver places on {} and gives {}.", to_string(line[0]),
                                   to_string(line[1]))) +
               draw_named_board(position()) + list_pieces(position());
    }

    /// Plays the rest perfectly.
    std::string solution() {
        const std::vector<Move> line = solver_.solve(position()).line;
        std::string text =
            labelled("Solution",
                     one_of(game_.moves().empty() ? puzzle_.solutions : std::vector{line.at(0)})) +
            labelled("Line", to_string(line));
        for (auto move = line.begin(); !is_solved(); ++move) game_.play(*move);
        return text;
    }

    [[nodiscard]] std::string conclusion() const {
        // A draw from a game is followed by what happened there, which may be another tactic.
        const bool names_none = puzzle_.is_from_game() && puzzle_.value.outcome == Outcome::draw;
        const auto moral = names_none ? std::nullopt : moral_of(game_);
        return moral ? wrapped(fmt::format("{} {}", moral->text, advice(moral->pattern))) : "";
    }

    [[nodiscard]] std::string success() const {
        return puzzle_.value.outcome == Outcome::draw
                   ? "That keeps the draw."
                   : fmt::format("Quarto: {}.", say_lines(game_.rules(), position()));
    }

private:
    [[nodiscard]] bool is_players_turn(const Game& game) const {
        return game.player() == player_to_act(puzzle_.position);
    }

    [[nodiscard]] bool will_do(const Value& value, const Value& best) const {
        return puzzle_.is_from_game() ? value.outcome == best.outcome : value == best;
    }

    [[nodiscard]] Game after(const std::vector<Move>& answer) const {
        Game game = game_;
        for (const Move move : answer) {
            if (game.is_over()) break;
            if (!is_players_turn(game))
                throw InputError("a turn ends with the gift, and more follows it");
            game.play(move);
        }
        return game;
    }

    /// From the position that was asked about.
    [[nodiscard]] std::string best_play_after(const Game& game) const {
        std::vector<Move> line(game.moves().begin() + std::ssize(game_.moves()),
                               game.moves().end());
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
            return fmt::format("{} only draws: {}.", name, best_play_after(game));
        const Account reason = refute(solver_.rules(), judged.fault.value(), {"you", "the solver"});
        if (value.distance == 1) return fmt::format("{} loses at once. {}", name, reason.text());
        return fmt::format("{} loses in {} placements: {}.{}", name, value.distance.value(),
                           best_play_after(game), reason.story.empty() ? "" : ' ' + reason.text());
    }

    const Solver& solver_;
    const Puzzle& puzzle_;
    Game game_;
    std::vector<Move> refuted_;  ///< in the position as it stands
};

/// Whether it was right.
bool take_answer(Quiz& quiz, const std::vector<Move>& answer) {
    if (const auto refutation = quiz.refutation(answer)) {
        print(wrapped(*refutation + " Try again."));
        return false;
    }
    print(styled(Style::good, "Right.") + '\n');
    print(quiz.is_solved() ? wrapped(quiz.success()) : quiz.defend());
    return true;
}

}  // namespace

Attempt pose(const Solver& solver, const Puzzle& puzzle, Prompt& prompt) {
    print(draw_named_board(puzzle.position) + list_pieces(puzzle.position) +
          say_void(solver.rules(), puzzle.position) + styled(Style::bold, describe_task(puzzle)) +
          '\n');
    Quiz quiz(solver, puzzle);
    Attempt attempt = Attempt::unaided;
    while (!quiz.is_solved()) {
        const auto reply = prompt.ask(fmt::format("Your move: {}>", say_action(quiz.position())));
        if (wants_to_quit(reply)) return Attempt::quit;
        if (reply->word == "skip" || reply->word == "solution") {
            print(quiz.solution());
            attempt = Attempt::skipped;
        } else if (reply->word == "help" || reply->word == "?") {
            print(quiz_help);
        } else if (reply->word == "hint") {
            print(quiz.hint());
            attempt = Attempt::helped;
        } else if (!reply->word.empty()) {
            try {
                if (!take_answer(quiz, typed_moves(*reply))) attempt = Attempt::helped;
            } catch (const InputError& error) {
                print(say_mistake(error.what(), quiz.position()));
            }
        }
    }
    print(quiz.conclusion());
    return attempt;
}

}  // namespace quarto::cli
