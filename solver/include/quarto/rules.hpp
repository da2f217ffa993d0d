// Rules are data: a list of lines, and the traits that count.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "quarto/position.hpp"

namespace quarto {

enum class Layout : std::uint8_t {
    standard,  ///< rows, columns and the two diagonals
    squares,   ///< those and the nine 2x2 blocks
    torus,     ///< diagonals and blocks wrap around the edges
    custom,    ///< any other set of lines
};

/// Rules with the same set of lines and the same traits are equal, however they were made.
class Rules {
public:
    static constexpr std::size_t most_lines = 32;

    Rules() = default;
    /// Throws InputError if no trait counts, or for `Layout::custom`, which names no lines.
    explicit Rules(Layout layout, TraitSet traits = TraitSet::all());
    /// Order and repeats do not matter, and the lines of a built-in layout are that layout.
    /// Throws InputError unless there are 1 to `most_lines` different lines, each of four squares.
    explicit Rules(std::span<const SquareSet> lines, TraitSet traits = TraitSet::all());

    /// The same lines with other traits.
    [[nodiscard]] Rules with(TraitSet traits) const;

    [[nodiscard]] Layout layout() const { return layout_; }
    [[nodiscard]] TraitSet traits() const { return traits_; }
    /// Rows, then columns, diagonals and blocks. Custom lines are in ascending order of their bits,
    /// and last only as long as this object.
    [[nodiscard]] std::span<const SquareSet> lines() const;

    bool operator==(const Rules&) const = default;

private:
    Layout layout_ = Layout::standard;
    std::uint8_t custom_count_ = 0;
    TraitSet traits_ = TraitSet::all();
    std::array<SquareSet, most_lines> custom_{};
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
