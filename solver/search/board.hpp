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

    /// With no piece in hand.
    [[nodiscard, gnu::noinline]] Position position() const {
        Position position;
        for (const Square square : SquareSet::all() - empty)
            position = position.with(square, Piece(cells >> (4 * square.index()) & 15));
        return position;
    }

    /// The lines' values once a piece with these values stands on the square.
    static Lines placing(const Geometry& geometry, Lines shared, Square square, Lines values) {
        return shared & (Lines::load(&geometry.past(square)) | values);
    }

    /// Requires a placement that completes no line.
    [[nodiscard]] Board after(const Geometry& geometry, Square square, Piece piece) const {
        assert(empty.contains(square) && pool.contains(piece));
        return {placing(geometry, shared, square, values_in_lanes<Lines>(piece)),
                gaps + Lines::load(&geometry.through(square)),  // adds -1
                vacant.without(Bytes::load(&piece_tables.square_lane[square.index()])),
                cells | std::uint64_t{piece.index()} << (4 * square.index()),
                empty.without(square),
                pool.without(piece)};
    }

    [[nodiscard]] Lines shared_with_gaps(std::uint8_t count) const {
        return shared & gaps.equals(Lines::repeat(count));
    }

    /// The trait values of which enough pieces remain to fill each line.
    [[nodiscard]] Lines reachable_values() const {
        const std::uint64_t stock =
            piece_tables.stock[0][pool.bits() & 255] + piece_tables.stock[1][pool.bits() >> 8];
        constexpr std::uint64_t each = 0x0101'0101'0101'0101;
        static constexpr std::array needs{4 * each, each, 2 * each, 3 * each};  // by gaps mod 4
        const Wide needed = Wide::load(&needs);
        const Lines enough = Lines::repeat(Wide::repeat(stock).min(needed).equals(needed).bits());
        return shared & enough.lookup(gaps & Lines::repeat(std::uint8_t{3}));
    }

    /// A line is live if it can still be completed. Keeps one of the squares that lie on the same
    /// live lines, and one of the gifts that agree on every trait that can still complete one.
    /// False if no line is live.
    [[gnu::noinline]] bool keep_distinct(const Geometry& geometry, Piece hand, SquareSet& squares,
                                         PieceSet& gifts) const {
        const Lines live = reachable_values();
        squares = geometry.one_of_each_kind(squares, live.is_not_zero().bits());

        const unsigned values = any_line(live), traits = (values | values >> 4) & 15;
        PieceSet kinds;
        for (const Piece piece : pool.without(hand)) {
            const Piece kind(piece.index() & traits);
            if (kinds.contains(kind)) gifts = gifts.without(piece);
            kinds = kinds.with(kind);
        }
        return traits != 0;
    }

    [[nodiscard]] PieceSet safe_gifts() const {
        const unsigned threats = any_line(shared_with_gaps(1));
        const auto half = [&](unsigned offset) -> unsigned {
            return piece_tables.safe_from_low[offset + threats % 16] &
                   piece_tables.safe_from_high[offset + threats / 16];
        };
        return PieceSet(half(0) | half(16) << 8) & pool;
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
        return gather<&Rounds::through_one>(geometry, lines, geometry.by_square());
    }

    /// For each lane of one of the geometry's gathers, the union over its lines.
    template <unsigned Rounds::*Kind>
    static Bytes gather(const Geometry& geometry, Lines lines, const std::uint8_t* rounds) {
        const auto round = [&](std::size_t i) {
            return lines.lookup(Lines::load(rounds + i * Lines::size));
        };
        constexpr unsigned usual = usual_rounds(Lines::size).*Kind;
        Lines any = round(0);
#pragma GCC unroll 4
        for (unsigned i = 1; i < usual; ++i) any = any | round(i);
        if constexpr (Lines::size == 32) {
            for (unsigned i = usual; i < geometry.rounds().*Kind; ++i) any = any | round(i);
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

    [[nodiscard]] bool empty() const { return gifts.is_zero().bits() == ~0U; }

    /// The squares with a safe gift. Any other loses at once.
    [[nodiscard]] SquareSet playable() const {
        const unsigned none = gifts.is_zero().bits();
        return SquareSet::all() - SquareSet(none & none >> 16);
    }
};

/// Looks two half-moves ahead on all 16 squares, without making a move.
template <class Lines>
class Outlook {
public:
    using Isa = typename Lines::Isa;
    using Bytes = typename Isa::Bytes;
    using Wide = typename Isa::Wide;

    Outlook(const Geometry& geometry, const Board<Lines>& board)
        : arising_(Isa::twice(board.any_through_square(geometry, board.shared_with_gaps(2)))),
          pool_(in_lanes(board.pool)) {
        const Bytes threats =
            board.vacant & board.any_through_square(geometry, board.shared_with_gaps(1));
        // An occupied square threatens every value, and so has no safe gift.
        surviving_ = Isa::twice(on_other_squares(threats) | board.vacant.is_zero());
    }

    /// A set of pieces in the form of Replies, for every square.
    static Wide in_lanes(PieceSet pieces) {
        return Isa::join(Bytes::repeat(static_cast<std::uint8_t>(pieces.bits())),
                         Bytes::repeat(static_cast<std::uint8_t>(pieces.bits() >> 8)));
    }

    [[nodiscard]] Replies<Isa> replies(Piece piece) const {
        const Wide threats = surviving_ | (arising_ & values_in_lanes<Wide>(piece));
        return {Wide::load(&piece_tables.safe_from_low).lookup(threats.low_nibbles()) &
                Wide::load(&piece_tables.safe_from_high).lookup(threats.high_nibbles()) &
                pool_.without(Wide::load(&piece_tables.bit[piece.index()]))};
    }

private:
    /// For each square, the union of the other fifteen: first its neighbour, then the next pair...
    static Bytes on_other_squares(Bytes own) {
        Bytes others = own.template exchange<1>();
        others = others | (own | others).template exchange<2>();
        others = others | (own | others).template exchange<4>();
        return others | (own | others).template exchange<8>();
    }

    Wide surviving_;  // the threats that remain when the square is filled
    Wide arising_;    // the values that become threats if the piece placed there has them
    Wide pool_;
};

}  // namespace quarto::search
