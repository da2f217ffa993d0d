// The last six squares, with a piece in hand. Most nodes are here.
//
// Six squares and five gifts make thirty turns, a lane each, so one pass without a branch finds
// which turns are safe and where the opponent could safely reply to each (see six_lanes.hpp).
//
// The replies lead to four empty squares, which are solved in closed form: two boards at a time, or
// with a `Quad` of 64 bytes four (see six_subsets.hpp).
#pragma once

#include <cstring>

#include "search/board.hpp"
#include "search/context.hpp"
#include "search/last_four.hpp"
#include "search/six_subsets.hpp"

namespace quarto::search {

template <class Lines, class Quad = typename Lines::Isa::Quad>
class LastSix {
    using Isa = typename Lines::Isa;
    using Bytes = typename Isa::Bytes;
    using Wide = typename Isa::Wide;
    using Node = Board<Lines>;

public:
    /// As Prover::place.
    static Score place(const Context& context, Statistics& statistics, const Node& board,
                       Piece piece, Score target) {
        assert(board.empty.size() == 6 && board.safe_gifts().contains(piece));
        // The opponent, who gives with four squares empty, needs what it takes to deny us.
        if (target > 0) return solve<Goal::survive>(context, statistics, board, piece, target);
        if (target == 0) return solve<Goal::win>(context, statistics, board, piece, target);
        return solve<Goal::win_next_turn>(context, statistics, board, piece, target);
    }

private:
    static constexpr unsigned turn_lanes = 0x7fff'7fff;

    template <Goal Aim>
    QUARTO_ONE_FUNCTION static Score solve(const Context& context, Statistics& statistics,
                                           const Node& board, Piece piece, Score target) {
        const LastSix six(context.geometry, board, piece);
        ++statistics.boards[5];
        unsigned turns = six.unsafe_.is_zero().bits() & turn_lanes;
        if (turns == 0) return loss_at(2, 6);
        if (target <= loss_at(4, 6)) return loss_at(4, 6);

        // An attack that does not win at the next turn usually fails, and then order is no help.
        constexpr bool ordered = Aim != Goal::survive;
        Wide squares{}, costs{};
        six.template find_replies<ordered>(context.ordering.at(6, target), squares, costs);
        WideRow replies;
        squares.store(&replies);
        if ((squares.is_zero().bits() & turns) != 0) return win_at(3, 6);
        if (target > win_at(5, 6)) return win_at(5, 6);

        // A lane that is no safe turn, or has been tried, costs the most that a lane can hold.
        costs = costs | (six.unsafe_ | Wide::load(&six_lanes::spare)).is_not_zero();
        bool reached = false;
        if constexpr (std::is_void_v<Quad>) {
            reached = any_stands<Aim, ordered>(six, turns, costs, replies, statistics);
        } else if constexpr (ordered) {
            reached = any_stands<Aim, ordered>(six.by_subsets(), turns, costs, replies, statistics);
        } else {
            reached = six.by_subsets().template any_stands<Aim>(turns, replies, statistics);
        }
        return reached ? target : target - 1;
    }

    /// Does some turn withstand all its replies?
    template <Goal Aim, bool Ordered>
    static bool any_stands(const auto& judge, unsigned turns, Wide costs, const WideRow& replies,
                           Statistics& statistics) {
        while (turns != 0) {
            const auto least = [&] {
                return Wide::repeat(Isa::low(costs).min(Isa::high(costs)).least());
            };
            const auto turn = static_cast<unsigned>(
                std::countr_zero(Ordered ? costs.equals(least()).bits() : turns));
            if (!judge.template is_refuted<Aim>(turn, replies[turn], statistics)) return true;
            turns &= ~(1U << turn);
            costs = costs | Wide::load(&six_lanes::only[turn]);
        }
        return false;
    }

    [[nodiscard]] auto by_subsets() const {
        Wide lines;
        if constexpr (Lines::size == 16) {
            lines = Isa::twice(board_.shared);
        } else {
            lines = board_.shared;
        }
        return SixSubsets<Wide, Quad>(Quad::join(lines, Isa::join(singles_, pairs_)),
                                      geometry_.sources(board_.empty), trait_values(piece_),
                                      gifts_);
    }

    /// Each lane takes the lane of `from` that `Index(s, j, K)` names.
    template <auto Index, unsigned K = 0>
    static Wide by_lane(Wide from) {
        return Isa::template rearrange<six_lanes::indices<Index, K>>(from);
    }
    /// The trait values of gift j + K.
    template <unsigned K>
    [[nodiscard]] Wide gift() const {
        return by_lane<six_lanes::lane_j_plus_k, K>(given_);
    }

    /// The union for k from 1 to 4.
    template <auto Index>
    static Wide any_other(Wide from) {
        return (by_lane<Index, 1>(from) | by_lane<Index, 2>(from)) |
               (by_lane<Index, 3>(from) | by_lane<Index, 4>(from));
    }

    LastSix(const Geometry& geometry, const Node& board, Piece piece)
        : geometry_(geometry), board_(board), piece_(piece) {
        const Bytes squares = Bytes::repeat(as_list(board.empty));
        Isa::template rearrange<six_lanes::twice_round<6>>(squares).store(&squares_);
        const Bytes gifts = Bytes::load(&piece_tables.all_values)
                                .lookup(Bytes::repeat(as_list(board.pool.without(piece))));
        Isa::template rearrange<six_lanes::twice_round<5>>(gifts).store(&gifts_);
        given_ = by_lane<six_lanes::gift_j>(Isa::twice(gifts));

        const auto by_pair = [&](std::uint8_t gaps) {
            return Isa::twice(Node::template gather<&Rounds::through_two>(
                geometry, board.shared_with_gaps(gaps), geometry.by_pair(board.empty)));
        };
        const Wide singles = Isa::twice(
            Node::any_through_square(geometry, board.shared_with_gaps(1)).lookup(squares));
        const Wide pairs = by_pair(2), placed = values_in_lanes<Wide>(piece);
        singles_ = Isa::low(singles);
        pairs_ = Isa::low(pairs);
        const Wide threats =
            by_lane<six_lanes::square_j>(singles) | (by_lane<six_lanes::pair>(pairs) & placed);
        surviving_ = any_other<six_lanes::lane_j_plus_k>(threats);
        arising_ =
            any_other<six_lanes::pair>(pairs) | (by_lane<six_lanes::pair>(by_pair(3)) & placed);
        unsafe_ = (threats | surviving_) & given_;
    }

    /// A shift by one bit, which vector units lack for bytes.
    static Wide doubled(Wide bits) { return bits + bits; }
    /// Adds one where the comparison holds, since it is -1 there.
    static Wide counting(Wide count, Wide comparison) { return count - comparison; }

    /// For each turn, the squares on which the opponent has a safe gift, as bits, and their cost.
    /// Each call looks at square J, and appends its bit.
    template <bool Ordered, unsigned J = 4>
    void find_replies(const Weights& weights, Wide& squares, Wide& costs) const {
        const auto for_square = by_lane<six_lanes::lane_k, J>;
        const Wide threats = for_square(surviving_) | (for_square(arising_) & given_);
        const std::array hit{threats & gift<1>(), threats & gift<2>(), threats & gift<3>(),
                             threats & gift<4>()};
        if constexpr (Ordered) {
            Wide safe_gifts{};
            for (const Wide& values : hit) safe_gifts = counting(safe_gifts, values.is_zero());
            squares = doubled(squares) + safe_gifts.min(Wide::repeat(std::uint8_t{1}));
            costs =
                costs + Isa::template lookup_below<5>(Bytes::load(&weights.replies), safe_gifts);
        } else {
            const Wide any_safe = hit[0].min(hit[1]).min(hit[2].min(hit[3])).is_zero();
            squares = counting(doubled(squares), any_safe);
        }
        if constexpr (J > 0) find_replies<Ordered, J - 1>(weights, squares, costs);
    }

    /// Does one of the replies reach the opponent's goal? They go two at a time.
    template <Goal Aim>
    bool is_refuted(unsigned turn, unsigned replies, Statistics& statistics) const {
        const unsigned s = six_lanes::turns[turn].square;
        const Square square(squares_[s]);
        const Lines shared =
            Node::placing(geometry_, board_.shared, square, values_in_lanes<Lines>(piece_));
        const SquareSet empty = board_.empty.without(square);
        const std::uint8_t* from_gift = &gifts_[six_lanes::turns[turn].gift];
        const Lines given = Lines::repeat(*from_gift);
        const std::array pieces = last_pieces(from_gift + 1);
        const auto subsets = [&](int j) {
            const Square reply(squares_[s + 1 + static_cast<unsigned>(j)]);
            return Node::template gather<&Rounds::through_one>(
                geometry_, Node::placing(geometry_, shared, reply, given),
                geometry_.by_subset(empty.without(reply)));
        };
        do {
            const int first = std::countr_zero(replies), last = 31 - std::countl_zero(replies);
            statistics.last_fours += 2;
            const Wide flaws = LastFour<Wide>::template flaws<Aim>(
                Isa::join(subsets(first), subsets(last)), pieces);
            if (LastFour<Wide>::good_gifts(flaws.is_zero().bits()) != 0) return true;
            replies &= (replies - 1) & ~(1U << last);
        } while (replies != 0);
        return false;
    }

    /// Four pieces' trait values, as LastFour wants them.
    static std::array<Wide, 4> last_pieces(const std::uint8_t* values) {
        std::uint32_t four = 0;
        std::memcpy(&four, values, sizeof four);
        const Wide first = Wide::repeat(four);
        return {first, Isa::template rearrange<six_lanes::turned<1>>(first),
                Isa::template rearrange<six_lanes::turned<2>>(first),
                Isa::template rearrange<six_lanes::turned<3>>(first)};
    }

    const Geometry& geometry_;
    const Node& board_;
    Piece piece_;
    Row squares_;     // the six, twice over
    Row gifts_;       // the trait values of the five, twice over
    Bytes singles_;   // for each of the six squares: the values of the lines that lack just it
    Bytes pairs_;     // ... and for each pair of them
    Wide given_;      // for s and gift j: its trait values
    Wide surviving_;  // for s and square j: the threats that remain when both are filled
    Wide arising_;    // ... and the values that become threats if the piece on square j has them
    Wide unsafe_;     // for s and gift j: its threatened values
};

}  // namespace quarto::search
