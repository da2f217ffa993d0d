// The permutations of the squares that map lines to lines.
//
// A lopsided set of lines has only the identity, and a single line has 4! 12!. So the group is held
// as a chain: for each square, one member for each place it can go to while the squares before it
// stay where they are. Every member is a product of one from each link.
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

class BoardGroup {
public:
    /// A number on each square.
    using Labels = std::array<std::uint8_t, Square::count>;

    explicit BoardGroup(std::span<const SquareSet> lines);

    [[nodiscard]] std::uint64_t size() const { return size_from(0); }

    /// The members that leave the first few squares in place, as few squares as bring their number
    /// down to `most`. They form a group. In lexicographic order, so the identity comes first.
    [[nodiscard]] std::vector<BoardSymmetry> subgroup(std::size_t most) const;

    /// A few members of that subgroup, of which all the others are products.
    [[nodiscard]] std::vector<BoardSymmetry> generators(std::uint64_t most = UINT64_MAX) const;

    /// The lexicographically least image of any of the boards, under the whole group.
    [[nodiscard]] Labels least_image(std::vector<Labels> boards) const;

private:
    /// How many members leave all squares before this one in place.
    [[nodiscard]] std::uint64_t size_from(unsigned square) const;

    std::array<std::vector<BoardSymmetry>, Square::count> chain_;
};

}  // namespace quarto
