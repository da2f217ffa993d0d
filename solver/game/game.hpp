// A game: a start and the moves since, under the calling rule.
#pragma once

#include <cstdint>
#include <vector>

#include "quarto/rules.hpp"

namespace quarto {

/// The first player is the one who gives the first piece.
enum class Player : std::uint8_t { first, second };

constexpr Player opponent(Player player) {
    return player == Player::first ? Player::second : Player::first;
}

/// Who acts in a position follows from the number of pieces played.
constexpr Player player_to_act(const Position& position) {
    return (position.placed() % 2 == 0) != position.hand().has_value() ? Player::first
                                                                       : Player::second;
}

/// Void or not.
bool has_complete_line(const Rules& rules, const Position& position);

/// Whether the line is complete, and can no longer be called.
bool is_void(const Rules& rules, const Position& position, SquareSet line);

/// Whether the board holds complete lines, and all are void. This is what `lapsed` means wherever
/// it is read or printed. Beside a line that can still be called, void ones change nothing.
bool is_lapsed(const Rules& rules, const Position& position);

enum class Calls : std::uint8_t {
    automatic,  ///< a game that ends on the placement that completes a line counts as called
    manual,     ///< nothing is won until someone calls
};

enum class GameResult : std::uint8_t { first, second, draw, unfinished };

/// How a game stands at a position with a line to call or none. `called` says that the last move
/// was the call.
GameResult result_at(const Position& position, bool callable, Calls calls, bool called);

/// Playing on past a complete line misses the call, which is allowed.
/// Throws InputError if the move is impossible.
Position after_move(const Rules& rules, const Position& position, Move move, bool called);

class Game {
public:
    explicit Game(const Rules& rules = {}, const Position& start = {},
                  Calls calls = Calls::automatic)
        : rules_(rules), calls_(calls), positions_{start} {}

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] Calls calls() const { return calls_; }
    [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
    /// The position before each move, and then the current one.
    [[nodiscard]] const std::vector<Position>& positions() const { return positions_; }
    [[nodiscard]] const Position& start() const { return positions_.front(); }
    [[nodiscard]] const Position& position() const { return positions_.back(); }
    [[nodiscard]] GameResult result() const {
        return result_at(position(), can_call(rules_, position()), calls_, called());
    }
    [[nodiscard]] bool is_over() const { return result() != GameResult::unfinished; }

    /// Throws InputError, and changes nothing, if the move is impossible.
    void play(Move move);
    /// Takes back the last move, if there is one.
    void undo();

private:
    [[nodiscard]] bool called() const { return !moves_.empty() && moves_.back() == Move::call(); }

    Rules rules_;
    Calls calls_;
    std::vector<Position> positions_;
    std::vector<Move> moves_;
};

}  // namespace quarto
