// What was wrong with a half-move, and what would have been right. coach.hpp puts it in words.
#pragma once

#include "core/ask.hpp"
#include "explain/tactics.hpp"
#include "game/game.hpp"

namespace quarto {

struct Fault {
    enum class Kind : std::uint8_t {
        missed_call,
        missed_win,  ///< the piece in hand would have completed a line
        gave_a_win,
        fell_for_tactic,
        missed_tactic,
        deep,  ///< none of those
    };

    Kind kind = Kind::deep;
    Position start;     ///< of the turn
    Position position;  ///< before the half-move
    Move move;
    Value value;       ///< of the move
    Value best_value;  ///< of the position

    std::optional<Tactic> tactic{};
    std::optional<Piece> fatal_gift{};  ///< the one that allows the tactic
    bool gift_was_given = false;        ///< or else it is an example

    /// The half-moves that keep the outcome, however slowly. Where that is a loss, the slowest.
    std::vector<Move> held{};
    /// A whole turn that does: the square is the one played if only the gift was wrong.
    std::optional<Square> better_square{};
    PieceSet better_gifts{};

    [[nodiscard]] std::optional<Pattern> pattern() const {
        return tactic ? std::optional(tactic->pattern) : std::nullopt;
    }
    [[nodiscard]] bool is_plain() const { return !tactic && kind != Kind::deep; }
};

/// The index of the first half-move of the turn that this one is in.
std::size_t turn_start(const Game& game, std::size_t index);

/// Of the game's half-move with this index, which has this value and is not the best. Empty if the
/// control stopped first.
std::optional<Fault> diagnose(const Solver& solver, const Game& game, std::size_t index,
                              const Value& value, Control& control);

}  // namespace quarto
