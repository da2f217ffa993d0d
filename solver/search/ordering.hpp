// Puts turns in order, by the weights of weights.hpp.
#pragma once

#include "search/board.hpp"
#include "search/turn_list.hpp"
#include "search/weights.hpp"

namespace quarto::search {

/// The cheapest of the squares at a glance, which sees only how many gifts each leaves.
template <class Isa>
Square cheapest_square(const Weights& weights, const Replies<Isa>& replies, SquareSet squares) {
    using Bytes = typename Isa::Bytes;
    if (squares.without(squares.first()).empty()) return squares.first();
    static constexpr std::array<std::uint64_t, 2> byte_of_lane{0, 0x0101'0101'0101'0101};
    const Bytes bits = Bytes::repeat(static_cast<std::uint16_t>(squares.bits()))
                           .lookup(Bytes::load(&byte_of_lane));
    const Bytes others = (bits & Bytes::repeat(std::uint64_t{0x8040'2010'0804'0201})).is_zero();
    const Bytes costs = Bytes::load(&weights.squares).lookup(replies.counts()) | others;
    return SquareSet(costs.equals(Bytes::repeat(costs.least())).bits()).first();
}

/// The opponent's replies to each turn, by its index.
template <class Isa>
using RepliesByTurn = std::array<Replies<Isa>, FullTurn::count>;

/// Lists the gifts that can follow a placement, and keeps the replies to each if there is a place.
/// Stops, and returns true, at one that leaves the opponent no safe turn.
template <class Lines>
bool list_gifts(const Outlook<Lines>& outlook, Square square, PieceSet gifts,
                const Weights& weights, TurnList& turns, RepliesByTurn<typename Lines::Isa>* kept) {
    const auto by_replies = Lines::Isa::Bytes::load(&weights.replies);
    const int own = weights.gifts[static_cast<unsigned>(gifts.size()) % 16];
    for (const Piece gift : gifts) {
        const FullTurn turn{square, gift};
        const auto replies = outlook.replies(gift);
        if (kept != nullptr) (*kept)[turn.index()] = replies;
        const int cost = by_replies.lookup(replies.counts()).sum();
        if (cost == 0) {
            turns.add(turn, 0);
            return true;
        }
        turns.add(turn, own + cost);
    }
    return false;
}

/// See SearchKernel::list.
template <class Lines>
void list_turns(const Geometry& geometry, const Weights& weights, const Position& position,
                TurnList& turns) {
    const auto board = Board<Lines>::from(geometry, position);
    const auto piece = position.hand();
    for (const Square square : piece ? board.empty : SquareSet{Square()}) {
        const auto next = piece ? board.after(geometry, square, *piece) : board;
        if (list_gifts(Outlook(geometry, next), square, next.safe_gifts(), weights, turns, nullptr))
            return;
    }
}

}  // namespace quarto::search
