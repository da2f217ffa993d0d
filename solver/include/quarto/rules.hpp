// Rules are data: a list of lines, and the traits that count.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "quarto/position.hpp"

namespace quarto {

enum class Layout : std::uint8_t {
    standard,  ///< rows, columns and the two diagonals
    squares,   ///< those and the nine 2x2 blocks
    torus,     ///< diagonals and blocks wrap around the edges
};

class Rules {
public:
    Rules() = default;
    /// Throws InputError if no trait counts.
    explicit Rules(Layout layout, TraitSet traits = TraitSet::all());

    [[nodiscard]] Layout layout() const { return layout_; }
    [[nodiscard]] TraitSet traits() const { return traits_; }
    /// Rows, then columns, diagonals and blocks.
    [[nodiscard]] std::span<const SquareSet> lines() const;

    bool operator==(const Rules&) const = default;

private:
    Layout layout_ = Layout::standard;
    TraitSet traits_ = TraitSet::all();
};

/// The counted traits on which all the pieces that stand on these squares agree.
TraitSet shared_traits(const Rules& rules, const Position& position, SquareSet squares);

/// The complete lines that the player to act may call.
std::vector<SquareSet> callable_lines(const Rules& rules, const Position& position);
bool can_call(const Rules& rules, const Position& position);

/// The empty squares on which the piece would complete a line.
SquareSet winning_squares(const Rules& rules, const Position& position, Piece piece);

/// The pieces of the pool with which the opponent could not win at once.
PieceSet safe_gifts(const Rules& rules, const Position& position);

/// In ascending order. A line to call leaves only the call; a drawn full board leaves nothing.
std::vector<Move> legal_moves(const Rules& rules, const Position& position);

}  // namespace quarto
