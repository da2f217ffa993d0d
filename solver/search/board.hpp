// The kernel's view of a position: lines, not squares, and all of them at once.
//
// A threat is a trait value shared along a line with one empty square. A gift is safe if it has
// no threatened value. `Lines` is a vector with a lane per line; `Bytes` has one per square.
#pragma once

#include "search/geometry.hpp"

namespace quarto::search {

template <class Vector>
Vector values_in_lanes(Piece piece) {
    return Vector::load(&piece_tables.values[piece.index()]);
}

/// 0xff in the lane of each square or piece of the set.
template <class Bytes, class Item>
Bytes in_lanes(Set<Item> items) {
    constexpr std::uint64_t each = 0x0101'0101'0101'0101;
    const typename Bytes::template As<std::uint64_t> bits{(items.bits() & 255) * each,
                                                          (items.bits() >> 8) * each};
    return Bytes::from(~bits & 0x8040'2010'0804'0201).is_zero();
}

template <class Lines>
struct Board {
    using Isa = typename Lines::Isa;
    using Bytes = typename Isa::Bytes;
    using Wide = typename Isa::Wide;

    Lines shared;  ///< the trait values with which each line can still be completed
    Lines gaps;    ///< each line's number of empty squares
    Bytes vacant;  ///< 0xff for an empty square
    std::uint64_t cells;
    SquareSet empty;
    PieceSet pool;  ///< every piece that is not on the board, the one in hand included

    static Board from(const Geometry& geometry, const Position& position) {
        const LineState state = geometry.line_state(position);
        const auto hand = position.hand();
        return {Lines::load(&state.shared), Lines::load(&state.gaps),
                Bytes::load(&state.vacant), position.cells(),
                position.empty_squares(),   hand ? position.pool().with(*hand) : position.pool()};
    }

    [[nodiscard]] Lines shared_after(const Geometry& geometry, Square square, Piece piece) const {
        const Lines through = Lines::load(&geometry.through(square));
        return shared.without(through.without(values_in_lanes<Lines>(piece)));
    }

    /// Requires a placement that completes no line.
    [[nodiscard]] Board after(const Geometry& geometry, Square square, Piece piece) const {
        assert(empty.contains(square) && pool.contains(piece));
        return {shared_after(geometry, square, piece),
                gaps + Lines::load(&geometry.through(square)),  // adds -1
                vacant.without(Bytes::load(&piece_tables.square_lane[square.index()])),
                cells | std::uint64_t{piece.index()} << (4 * square.index()),
                empty.without(square),
                pool.without(piece)};
    }

    [[nodiscard]] Lines shared_with_gaps(std::uint8_t count) const {
        return shared & gaps.equals(Lines::repeat(count));
    }

    /// Forgets the trait values of which too few pieces remain to fill a line.
    void drop_unreachable_values() {
        const std::uint64_t stock =
            piece_tables.stock[0][pool.bits() & 255] + piece_tables.stock[1][pool.bits() >> 8];
        constexpr std::uint64_t each = 0x0101'0101'0101'0101;
        static constexpr std::array needs{4 * each, each, 2 * each, 3 * each};  // by gaps mod 4
        const Wide needed = Wide::load(&needs);
        const Lines enough = Lines::repeat(Wide::repeat(stock).min(needed).equals(needed).bits());
        shared = shared & enough.lookup(gaps & Lines::repeat(std::uint8_t{3}));
    }

    /// The traits that can still decide a line.
    [[nodiscard]] TraitSet live_traits() const {
        const unsigned values = any_line(shared);
        return TraitSet((values | values >> 4) & 15);
    }

    [[nodiscard]] PieceSet safe_gifts() const {
        const unsigned threats = any_line(shared_with_gaps(1));
        const auto half = [&](unsigned offset) -> unsigned {
            return piece_tables.safe_from_low[offset + threats % 16] &
                   piece_tables.safe_from_high[offset + threats / 16];
        };
        return PieceSet(half(0) | half(16) << 8) & pool;
    }

    /// The empty squares that lie on no line that can still be completed.
    [[nodiscard]] SquareSet dead_squares(const Geometry& geometry) const {
        return SquareSet(any_through_square(geometry, shared).is_zero().bits()) & empty;
    }

    /// The union over all lines.
    static unsigned any_line(Lines lines) {
        Bytes any = merge_banks(lines);
        any = any | any.template exchange<8>();
        any = any | any.template exchange<4>();
        const std::uint32_t quad = any.template as<std::uint32_t>()[0];
        const std::uint32_t pair = quad | quad >> 16;
        return (pair | pair >> 8) & 255;
    }

    /// For each square, the union over the lines through it.
    static Bytes any_through_square(const Geometry& geometry, Lines lines) {
        return gather(geometry, lines, geometry.lines_of_squares());
    }

    /// For each lane of one of the geometry's gathers, the union over its lines.
    static Bytes gather(const Geometry& geometry, Lines lines, const std::uint8_t* lanes) {
        const auto round = [&](unsigned i) {
            return lines.lookup(Lines::load(lanes + i * Lines::size));
        };
        Lines any = round(0) | round(1) | round(2);
        if constexpr (Lines::size == 32) {
            any = any | round(3);
            for (unsigned i = usual_rounds(32); i < geometry.rounds(); ++i) [[unlikely]]
                any = any | round(i);
        }
        return merge_banks(any);
    }

    static Bytes merge_banks(Bytes lines) { return lines; }
    static Bytes merge_banks(Wide lines) { return Isa::low(lines) | Isa::high(lines); }
};

/// For one piece and every square: the gifts that would be safe after placing it there.
template <class Isa>
struct Replies {
    typename Isa::Wide gifts;  ///< the pieces 0-7 for each square, then 8-15; none if occupied

    [[nodiscard]] PieceSet safe_gifts(Square square) const {
        const auto* lanes = reinterpret_cast<const std::uint8_t*>(&gifts) + square.index();
        return PieceSet(lanes[0] | unsigned{lanes[16]} << 8);
    }

    [[nodiscard]] typename Isa::Bytes counts() const {
        const auto halves = gifts.popcount();
        return Isa::low(halves) + Isa::high(halves);
    }

    /// The squares with a safe gift. Any other loses at once.
    [[nodiscard]] SquareSet playable() const {
        const unsigned none = gifts.is_zero().bits();
        return SquareSet::all() - SquareSet(none & none >> 16);
    }
};

/// For each lane, the union of the others in its group: first its neighbour, then the next pair...
template <int Group, class Bytes>
Bytes on_other_squares(Bytes own) {
    Bytes others = own.template exchange<1>();
    others = others | (own | others).template exchange<2>();
    others = others | (own | others).template exchange<4>();
    return Group == 8 ? others : others | (own | others).template exchange<8>();
}

/// Looks two half-moves ahead on all 16 squares, without making a move.
template <class Lines>
class Outlook {
public:
    using Isa = typename Lines::Isa;
    using Bytes = typename Isa::Bytes;
    using Wide = typename Isa::Wide;

    Outlook(const Geometry& geometry, const Board<Lines>& board)
        : arising_(board.any_through_square(geometry, board.shared_with_gaps(2))),
          pool_(board.pool) {
        const Bytes threats =
            board.vacant & board.any_through_square(geometry, board.shared_with_gaps(1));
        // An occupied square threatens every value, and so has no safe gift.
        surviving_ = on_other_squares<16>(threats) | board.vacant.is_zero();
    }

    /// For each square, the threats once the piece stands on it.
    [[nodiscard]] Bytes threats_after(Piece piece) const {
        return surviving_ | (arising_ & values_in_lanes<Bytes>(piece));
    }

    [[nodiscard]] Replies<Isa> replies(Piece piece) const {
        const Bytes threats = threats_after(piece);
        const unsigned pool = pool_.without(piece).bits();
        return {
            Wide::load(&piece_tables.safe_from_low).lookup(Isa::twice(threats.low_nibbles())) &
            Wide::load(&piece_tables.safe_from_high).lookup(Isa::twice(threats.high_nibbles())) &
            Isa::join(Bytes::repeat(static_cast<std::uint8_t>(pool)),
                      Bytes::repeat(static_cast<std::uint8_t>(pool >> 8)))};
    }

private:
    Bytes surviving_;  // the threats that remain when the square is filled
    Bytes arising_;    // the values that become threats if the piece placed there has them
    PieceSet pool_;
};

}  // namespace quarto::search
