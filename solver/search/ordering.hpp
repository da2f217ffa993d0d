// Estimates of what a move's proof will cost, from the tables in weights.hpp.
//
// The move to try first is the one that settles the question soonest. That is seldom the safest
// one: it makes threats and leaves the opponent few moves to refute.
#pragma once

#include "search/board.hpp"
#include "search/weights.hpp"

namespace quarto::search {

template <class Lines>
class Estimator {
    using Isa = typename Lines::Isa;
    using Bytes = typename Isa::Bytes;

public:
    Estimator(const Weights& weights, const Board<Lines>& board)
        : weights_(weights), shared_(board.shared), kinds_(table(first_entry).lookup(board.gaps)) {}

    /// The cost of placing the piece, for every square at once.
    [[nodiscard]] Bytes squares(const Geometry& geometry, Piece piece,
                                const Replies<Isa>& replies) const {
        const Lines lines = by_line(weights_.square_lines, shared_) +
                            by_line(weights_.square_matches, matches(piece));
        return unsigned_costs(Board<Lines>::sum_through_square(geometry, lines) +
                              Bytes::load(&weights_.square_gifts).lookup(replies.counts()));
    }

    /// The cost of having made this board, to which that of a gift is added.
    [[nodiscard]] int board(PieceSet safe_gifts) const {
        return weights_.board_gifts[static_cast<std::size_t>(safe_gifts.size()) % 16] +
               unsigned_costs(Board<Lines>::add_banks(by_line(weights_.board_lines, shared_)))
                   .sum();
    }

    [[nodiscard]] int gift(Piece piece, const Replies<Isa>& replies) const {
        const Bytes costs =
            Board<Lines>::add_banks(by_line(weights_.gift_matches, matches(piece))) +
            Bytes::load(&weights_.gift_replies).lookup(replies.counts());
        const int breadth = log2_sixteenths[static_cast<std::size_t>(replies.counts().sum())];
        return unsigned_costs(costs).sum() + (weights_.gift_breadth[0] * breadth >> 4);
    }

private:
    /// By a line's number of empty squares. Full lines and empty ones cost nothing.
    static constexpr Row first_entry{no_lane, 0, 5, 10, no_lane};

    template <class Table>
    static Lines table(const Table& entries) {
        if constexpr (Lines::size == 16) {
            return Lines::load(&entries);
        } else {
            return Isa::twice(Bytes::load(&entries));
        }
    }

    static Bytes unsigned_costs(Bytes costs) { return costs + Bytes::repeat(std::uint8_t{128}); }

    [[nodiscard]] Lines matches(Piece piece) const {
        return shared_ & values_in_lanes<Lines>(piece);
    }

    [[nodiscard]] Lines by_line(const Weights::Table& entries, Lines values) const {
        return table(entries).lookup(kinds_ + values.popcount());
    }

    const Weights& weights_;
    Lines shared_;
    Lines kinds_;
};

/// Hands out squares, cheapest first, by their estimates at a glance.
template <class Isa>
class SquarePicker {
    using Bytes = typename Isa::Bytes;

public:
    SquarePicker(Bytes costs, SquareSet squares)
        : costs_(costs | outside(squares)), left_(squares) {}

    [[nodiscard]] bool empty() const { return left_.empty(); }

    Square next() {
        const SquareSet cheapest(costs_.equals(Bytes::repeat(costs_.least())).bits());
        const Square square = (cheapest & left_).first();
        costs_ = costs_ | Bytes::load(&piece_tables.square_lane[square.index()]);
        left_ = left_.without(square);
        return square;
    }

private:
    static Bytes outside(SquareSet squares) {
        constexpr std::uint64_t each = 0x0101'0101'0101'0101;
        using Halves = typename Bytes::template As<std::uint64_t>;
        const Halves bits{(squares.bits() & 255) * each, (squares.bits() >> 8) * each};
        return Bytes::from(bits & 0x8040'2010'0804'0201).is_zero();
    }

    Bytes costs_;  // 255 for a square that is not left
    SquareSet left_;
};

}  // namespace quarto::search
