// The symmetries of a rule set: board symmetries times piece symmetries.
//
// A board symmetry is any permutation of the squares that maps lines to lines. A piece symmetry
// swaps the two values of any counted traits and permutes those traits (384 with all four).
// Pieces that agree on every counted trait are interchangeable as well.
//
// To canonicalise, write the pieces in square order as one bit plane per trait. Complementing each
// plane so that it starts with 0, then sorting the planes, removes the piece symmetries. That is
// tried under just those board symmetries that make the set of occupied squares least.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "quarto/rules.hpp"

namespace quarto {

/// Entry i is the square that square i goes to.
using BoardSymmetry = std::array<std::uint8_t, Square::count>;

SquareSet image(const BoardSymmetry& symmetry, SquareSet squares);

/// A board up to symmetry. Equal forms mean equivalent boards, and the other way round.
struct CanonicalBoard {
    SquareSet occupied;
    /// One plane per trait, in descending order, then zeros for the traits that do not count.
    /// The piece on the lowest occupied square is the highest of a plane's bits.
    std::array<std::uint32_t, Trait::count> planes{};

    bool operator==(const CanonicalBoard&) const = default;
};

class Symmetries {
public:
    /// Finds the group from the lines, which takes a fraction of a millisecond.
    explicit Symmetries(const Rules& rules);

    /// The identity comes first.
    [[nodiscard]] std::span<const BoardSymmetry> board() const { return board_; }

    /// `cells` is laid out as in Position. A piece in hand follows the board's pieces as the
    /// planes' lowest bit.
    [[nodiscard]] CanonicalBoard canonical_board(std::uint64_t cells, SquareSet occupied,
                                                 std::optional<Piece> hand = {}) const;

    /// The representative of the position's class. Complete lines stay callable, unless all of
    /// them had lapsed.
    [[nodiscard]] Position canonical(const Position& position) const;

private:
    /// The images of a set of squares under eight symmetries. Every group has a multiple of eight.
    struct EightImages {
        std::int16_t lanes [[gnu::vector_size(16)]];
    };

    /// The least image of a set of squares, and the symmetries that give it.
    struct LeastImage {
        SquareSet squares;
        std::size_t count = 0;
        std::array<std::uint8_t, 128> symmetries;  // the torus has this many
    };

    [[nodiscard]] LeastImage least_image(SquareSet squares) const;

    Rules rules_;
    std::vector<BoardSymmetry> board_;
    std::vector<BoardSymmetry> inverses_;
    /// For each row and each subset of it, its image under every symmetry.
    std::vector<EightImages> row_images_;
};

/// The bits of the sets of this many squares that no board symmetry makes less, in ascending order.
std::vector<unsigned> least_square_sets(const Symmetries& symmetries, int size);

}  // namespace quarto
