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

/// The count that people are shown. A move is a whole turn, and move 1 is the first gift alone.
constexpr int move_number(const Position& position) {
    return 1 + position.placed() + (position.hand() ? 1 : 0);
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

constexpr GameResult won_by(Player player) {
    return player == Player::first ? GameResult::first : GameResult::second;
}

/// A position, and what the players have said since the last placement. On a full board there is
/// no gift by which to miss a line, so under manual calls each player in turn calls or passes.
struct GameState {
    Position position;
    std::uint8_t passes = 0;
    bool called = false;

    [[nodiscard]] constexpr Player player() const {
        return passes == 1 ? opponent(player_to_act(position)) : player_to_act(position);
    }
    /// Whether any line to call is one that the other player has let go.
    [[nodiscard]] constexpr bool call_was_missed() const { return position.hand() || passes == 1; }
    /// Also where there is no line to call, and the game is drawn already.
    [[nodiscard]] constexpr bool may_pass(Calls calls) const {
        return calls == Calls::manual && position.is_full() && !called && passes < 2;
    }
    /// `callable` says whether there is a line to call.
    [[nodiscard]] GameResult result(bool callable, Calls calls) const;
    /// Playing on past a complete line misses the call, which is allowed.
    /// Throws InputError if the move is impossible.
    [[nodiscard]] GameState after(Move move, const Rules& rules, Calls calls) const;

    bool operator==(const GameState&) const = default;
};

class Game {
public:
    explicit Game(const Rules& rules = {}, const Position& start = {},
                  Calls calls = Calls::automatic)
        : rules_(rules), calls_(calls), states_{{start}} {}

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] Calls calls() const { return calls_; }
    [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
    /// The state before each move, and then the current one.
    [[nodiscard]] const std::vector<GameState>& states() const { return states_; }
    [[nodiscard]] const GameState& state() const { return states_.back(); }
    [[nodiscard]] const Position& start() const { return states_.front().position; }
    [[nodiscard]] const Position& position() const { return state().position; }
    /// After this many moves.
    [[nodiscard]] const Position& position_at(std::size_t count) const {
        return states_.at(count).position;
    }
    /// Who is to act, or has won.
    [[nodiscard]] Player player() const { return state().player(); }

    [[nodiscard]] GameResult result() const {
        return state().result(can_call(rules_, position()), calls_);
    }
    [[nodiscard]] bool is_over() const { return result() != GameResult::unfinished; }

    /// Throws InputError, and changes nothing, if the move is impossible.
    void play(Move move);
    /// Takes back the last move, if there is one.
    void undo();

private:
    Rules rules_;
    Calls calls_;
    std::vector<GameState> states_;
    std::vector<Move> moves_;
};

}  // namespace quarto
