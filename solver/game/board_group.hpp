// The permutations of the squares that map lines to lines.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "quarto/pieces.hpp"

namespace quarto {

/// Entry i is the square that square i goes to.
using BoardSymmetry = std::array<std::uint8_t, Square::count>;

SquareSet image(const BoardSymmetry& symmetry, SquareSet squares);

/// In lexicographic order, so the identity comes first, and no more than `most` of them.
std::vector<BoardSymmetry> board_symmetries(std::span<const SquareSet> lines, std::size_t most);

/// The group of those that leave the first few squares in place, as few squares as bring it down to
/// `most` members.
std::vector<BoardSymmetry> board_subgroup(std::span<const SquareSet> lines, std::size_t most);

}  // namespace quarto
