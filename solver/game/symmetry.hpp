// The symmetries of a rule set: board symmetries times piece symmetries.
//
// A board symmetry is any permutation of the squares that maps lines to lines. A piece symmetry
// swaps the two values of any counted traits and permutes those traits (384 with all four).
// Pieces that agree on every counted trait are interchangeable as well.
//
// To canonicalise, write the pieces in square order as one bit plane per trait. Complementing each
// plane so that it starts with 0, then sorting the planes, removes the piece symmetries. That is
// tried under just those board symmetries that make the set of occupied squares least. A group that
// is too large to list first brings the board to its least image, which is far slower.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "game/board_group.hpp"
#include "quarto/rules.hpp"

namespace quarto {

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
    // The table format depends on both numbers.
    static constexpr std::size_t most_for_search = 128;  // the torus has this many
    static constexpr std::size_t most_listed = 40'000;

    /// The whole group. Finding it from the lines of a layout takes a fraction of a millisecond.
    explicit Symmetries(const Rules& rules);

    /// At most `most_for_search` board symmetries: all if they are so few, else a subgroup.
    /// Equal forms still mean equivalent boards, but equivalent boards may have different forms.
    /// That serves to save work, but not to count classes or to tell them apart.
    static Symmetries for_search(const Rules& rules);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    /// The whole group of the board, however few of it are used.
    [[nodiscard]] const BoardGroup& group() const { return group_; }
    /// Whether there are at most `most_listed` board symmetries.
    [[nodiscard]] bool listed() const { return !board_.empty(); }
    /// The identity comes first. Throws InputError unless they are listed.
    [[nodiscard]] std::span<const BoardSymmetry> board() const;

    /// `cells` is laid out as in Position. A piece in hand follows the board's pieces as the
    /// planes' lowest bit.
    [[nodiscard]] CanonicalBoard canonical_board(std::uint64_t cells, SquareSet occupied,
                                                 std::optional<Piece> hand = {}) const;

    /// For each position, the index of the first that is known to be equivalent to it, with
    /// complete lines void. They must have as many pieces each, on the board and in hand.
    [[nodiscard]] std::vector<std::size_t> first_alike(std::span<const Position> positions) const;

    /// The representative of the position's class. Complete lines stay callable, unless all of
    /// them had lapsed.
    [[nodiscard]] Position canonical(const Position& position) const;

private:
    /// Up to `most_for_search` board symmetries, laid out to be tried at once.
    class Batch {
    public:
        Batch(std::span<const BoardSymmetry> symmetries, TraitSet traits);

        /// The least of the forms that these symmetries give. Requires a piece on the board.
        [[nodiscard]] CanonicalBoard least_form(std::uint64_t cells, SquareSet occupied,
                                                std::optional<Piece> hand) const;

    private:
        /// The images of a set of squares under eight symmetries.
        struct EightImages {
            std::int16_t lanes [[gnu::vector_size(16)]];
        };

        /// The least image of a set of squares, and the symmetries that give it.
        struct LeastImage {
            SquareSet squares;
            std::size_t count = 0;
            std::array<std::uint8_t, most_for_search> symmetries;
        };

        [[nodiscard]] LeastImage least_image(SquareSet squares) const;

        TraitSet traits_;
        std::vector<BoardSymmetry> inverses_;
        /// For each row and each subset of it, its image under every symmetry.
        std::vector<EightImages> row_images_;
    };

    Symmetries(const Rules& rules, bool whole);

    /// `canonical_board` for a group that is not one batch.
    [[nodiscard]] CanonicalBoard form_in_large_group(std::uint64_t cells, SquareSet occupied,
                                                     std::optional<Piece> hand) const;

    Rules rules_;
    BoardGroup group_;
    std::vector<BoardSymmetry> board_;
    std::vector<Batch> batches_;
};

/// The whole group, for a caller that has nowhere to keep it. It is found once for each of the
/// first few rule sets that a process asks about.
Position canonical_position(const Rules& rules, const Position& position);

/// Entry i is the piece that piece i becomes.
using PieceSymmetry = std::array<std::uint8_t, Piece::count>;

/// One for each order of these traits. The others stay, and the identity comes first.
std::vector<PieceSymmetry> trait_orders(TraitSet traits);

/// Each swaps the two values of some traits, and permutes the counted traits among themselves and
/// the others likewise. The identity comes first.
std::vector<PieceSymmetry> piece_symmetries(TraitSet counted);

/// The bits of the sets of this many squares that no board symmetry makes less, in ascending order.
std::vector<unsigned> least_square_sets(const Symmetries& symmetries, int size);

}  // namespace quarto
