// A game, move by move, against perfect play.
#pragma once

#include <string>

#include "explain/why.hpp"
#include "game/record_text.hpp"
#include "quarto/solver.hpp"

namespace quarto {

enum class Verdict : std::uint8_t {
    best,
    inaccuracy,  ///< the same outcome at a worse distance
    blunder,     ///< a worse outcome
    unknown,     ///< the query stopped first
};

std::string to_string(Verdict verdict);

/// The facts behind a blunder, which coach.hpp puts in words. A limit may leave a variation empty.
struct Lesson {
    Position position;                   ///< before the move
    std::vector<Move> held{};            ///< the moves that keep the outcome, however slowly
    std::vector<LineTurn> punishment{};  ///< the move, and then best play
    std::vector<LineTurn> missed_win{};  ///< best play, if the move made a win into a draw
    std::optional<Why> why{};            ///< of the position, if that was asked for
};

/// How much a review finds out about each blunder.
enum class Teaching : std::uint8_t { none, lessons, lessons_and_reasons };

/// Values are seen by the player who moves, and counted from the position before the move.
struct ReviewedMove {
    Move move;
    Player player = Player::first;
    std::optional<Value> value{};       ///< of the move made
    std::optional<Value> best_value{};  ///< of the position
    std::vector<Move> best{};           ///< the moves that keep `best_value`, in ascending order
    Verdict verdict = Verdict::unknown;
    bool stopped = false;  ///< a limit left a value or some of the best moves unknown
    std::optional<Lesson> lesson{};
};

struct Review {
    GameResult on_the_board = GameResult::unfinished;
    std::vector<ReviewedMove> moves;
    RecordFacts record{};  ///< for the caller to add

    [[nodiscard]] GameResult result() const {
        return record.forfeit ? record.forfeit->result() : on_the_board;
    }
    [[nodiscard]] bool stopped() const;
    /// The index of the last blunder, after which the outcome never changed again.
    [[nodiscard]] std::optional<std::size_t> turning_point() const;
    [[nodiscard]] int count(Player player, Verdict verdict) const;
};

/// The game's move with this index.
ReviewedMove review_move(const Solver& solver, const Game& game, std::size_t index,
                         const Query& query = {}, Teaching teaching = Teaching::none);

/// The limits of `each` hold for each move. Throws InputError if the solver has other rules.
Review review_game(const Solver& solver, const Game& game, const Query& each = {},
                   const Query& whole = {}, Teaching teaching = Teaching::lessons);

}  // namespace quarto
