// The last eight squares and pieces, each numbered 0 to 7, so that a set of them is a byte.
//
// A player's safe turns are then one 64-bit word, with bit 8 * square + gift. Four vectors hold the
// opponent's safe turns after each of two placements and each of the eight gifts:
//
//     vector k    [ gift 2k, first square | gift 2k, second | gift 2k+1, first | gift 2k+1, second
//     ]
//
// So sixteen turns are looked at a whole turn deep, without a loop or a branch.
#pragma once

#include "search/board.hpp"

namespace quarto::search {

/// Bit 8 * square + gift.
using TurnSet = std::uint64_t;

template <class Lines>
class Miniature {
    using Isa = typename Lines::Isa;
    using Bytes = typename Isa::Bytes;
    using Wide = typename Isa::Wide;

public:
    using Grid = std::array<Wide, 4>;

    /// With fewer than eight left, squares and pieces that are gone fill the numbers up.
    Miniature(const Geometry& geometry, const Board<Lines>& board)
        : geometry_(geometry),
          squares_(list(board.empty)),
          pieces_(list(board.pool)),
          values_(Wide::load(&piece_tables.all_values).lookup(Wide::repeat(pieces_))) {
        for (unsigned round = 0; round < geometry.rounds(); round += 2) {
            const auto lanes = [&](unsigned i) {
                return Lines::load(geometry.lines_of_squares() + i * Lines::size)
                    .lookup(Lines::repeat(squares_));
            };
            lines_of_[round / 2] = lanes(round).template zip<0>(lanes(round + 1));
        }
        Wide safe{};
        for (unsigned i = 0; i < 8; ++i) {
            safe = safe | (Wide::load(&piece_tables.safe_from[piece(i).index()]) &
                           Wide::load(&bit_rows[i]));
        }
        safe_ = {Isa::low(safe), Isa::high(safe)};
        for (unsigned k = 0; k < 4; ++k) {
            const auto of_two = [&](const auto& rows, unsigned a, unsigned b, unsigned half) {
                return Isa::join(Bytes::load(&rows[a][16 * half]),
                                 Bytes::load(&rows[b][16 * half]));
            };
            const auto matching = [&](unsigned half) {
                const Wide shared = of_two(piece_tables.shared_with, piece(2 * k).index(),
                                           piece(2 * k + 1).index(), half);
                return Isa::twice(safe_[half]).lookup(shared);
            };
            safe_after_[k] = {matching(0).without(of_two(bit_rows, 2 * k, 2 * k + 1, 0)),
                              matching(1)};
        }
    }

    [[nodiscard]] Square square(unsigned number) const { return Square(byte(squares_, number)); }
    [[nodiscard]] Piece piece(unsigned number) const { return Piece(byte(pieces_, number)); }
    /// The numbers of these pieces, as a set.
    [[nodiscard]] unsigned numbers(PieceSet pieces) const {
        return in_lanes<Bytes>(pieces).lookup(Bytes::repeat(pieces_)).bits() & 255;
    }
    /// The trait values of a set of four pieces, over and over.
    [[nodiscard]] Wide values_of(unsigned four) const {
        return values_.lookup(
            Wide::repeat(static_cast<std::uint32_t>(piece_tables.bit_lists[four])));
    }

    /// `pool` is without the piece.
    [[nodiscard]] TurnSet safe_turns(const Board<Lines>& board, Piece piece, unsigned pool) const {
        const Bytes threats =
            Outlook(geometry_, board).threats_after(piece).lookup(Bytes::repeat(squares_));
        return safe_from(threats).template as<TurnSet>()[0] & pool * each;
    }

    /// The opponent's safe turns once the piece is on square `a` or `b`, and one of `pool` is
    /// given.
    [[nodiscard]] Grid replies(const Board<Lines>& board, Piece piece, unsigned pool, unsigned a,
                               unsigned b) const {
        const auto with_gaps_after = [&](std::uint8_t gaps, unsigned number) {
            const Lines through = Lines::load(&geometry_.through(square(number)));
            return board.shared_with_gaps(gaps).without(through) |
                   (board.shared_with_gaps(gaps + 1) & values_in_lanes<Lines>(piece) & through);
        };
        const auto by_square = [&](std::uint8_t gaps) {
            return gather(with_gaps_after(gaps, a), with_gaps_after(gaps, b));
        };
        const Bytes filled = Bytes::load(&piece_tables.square_lane[a])
                                 .template zip<0>(Bytes::load(&piece_tables.square_lane[b]));
        const Bytes vacant = board.vacant.lookup(Bytes::repeat(squares_)).without(filled);
        const Bytes surviving = on_other_squares<8>(by_square(1) & vacant);
        const Wide safe = Isa::twice(safe_from(surviving) & vacant &
                                     Bytes::repeat(static_cast<std::uint8_t>(pool)));
        const Wide arising = Isa::twice(by_square(2));
        const auto after = [&](unsigned k) {
            return safe & safe_after_[k][0].lookup(arising.low_nibbles()) &
                   safe_after_[k][1].lookup(arising.high_nibbles());
        };
        return {after(0), after(1), after(2), after(3)};
    }

private:
    static constexpr std::uint64_t each = 0x0101'0101'0101'0101;
    static constexpr auto bit_rows = [] {
        std::array<WideRow, 8> rows{};
        for (unsigned i = 0; i < 8; ++i) rows[i].fill(static_cast<std::uint8_t>(1U << i));
        return rows;
    }();

    static unsigned byte(const std::uint64_t& bytes, unsigned number) {
        return reinterpret_cast<const std::uint8_t*>(&bytes)[number];
    }

    template <class Item>
    static std::uint64_t list(Set<Item> items) {
        for (int size = items.size(); size < 8; ++size)
            items = items.with((Set<Item>::all() - items).first());
        const unsigned low = items.bits() & 255, half_shift = 4U * piece_tables.bit_counts[low];
        const std::uint64_t high = piece_tables.bit_lists[items.bits() >> 8] + 8 * each;
        return piece_tables.bit_lists[low] | high << half_shift << half_shift;
    }

    [[nodiscard]] Bytes safe_from(Bytes threats) const {
        return safe_[0].lookup(threats.low_nibbles()) & safe_[1].lookup(threats.high_nibbles());
    }

    /// For each square, the union over the lines through it: on one board, then on the other.
    [[nodiscard]] Bytes gather(Lines one, Lines other) const {
        const auto two_rounds_each = [&](Lines lines) {
            Lines any = lines.lookup(lines_of_[0]) | lines.lookup(lines_of_[1]);
            for (unsigned round = 4; Lines::size == 32 && round < geometry_.rounds(); round += 2)
                [[unlikely]]
                any = any | lines.lookup(lines_of_[round / 2]);
            return any;
        };
        const Lines first = two_rounds_each(one), second = two_rounds_each(other);
        return Board<Lines>::merge_banks(first.template zip<0>(second) |
                                         first.template zip<1>(second));
    }

    const Geometry& geometry_;
    std::uint64_t squares_, pieces_;  // a byte for each number
    Wide values_;                     // of the eight pieces, over and over
    std::array<Lines, 8> lines_of_;   // the geometry's gather, two rounds at a time
    // The pieces that are safe, by the low nibble and the high one: of threats, and of the values
    // that become threats if gift 2k or 2k + 1 has them.
    std::array<Bytes, 2> safe_;
    std::array<std::array<Wide, 2>, 4> safe_after_;
};

}  // namespace quarto::search
