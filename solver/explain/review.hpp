// A game, move by move, against perfect play.
#pragma once

#include <string>

#include "explain/fault.hpp"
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
    bool stopped = false;          ///< a limit left a value or some of the best moves unknown
    std::optional<Fault> fault{};  ///< of a blunder, if the review teaches
    std::optional<Why> why{};      ///< of the position before a blunder, if that was asked for
};

/// The one thing to learn from a game. It is a blunder, unless the loser's were all deep. Then it
/// is a later move that hurried the loss, or else the tactic that ended the game.
struct Lesson {
    std::size_t index = 0;  ///< of the half-move; for the ending, the loser's last placement
    std::optional<Fault> fault{};
    std::optional<Tactic> ending{};
    std::optional<std::size_t> deep_blunder{};  ///< the one that had lost the game by then

    [[nodiscard]] std::optional<Pattern> pattern() const {
        return ending ? ending->pattern : fault.value().pattern();
    }
};

struct Review {
    GameResult on_the_board = GameResult::unfinished;
    std::vector<ReviewedMove> moves;
    std::optional<Lesson> lesson{};  ///< if the review teaches, and someone blundered
    RecordFacts record{};            ///< for the caller to add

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
