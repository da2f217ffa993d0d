// The search: alpha-beta with a window of one, so that every node answers yes or no.
//
//     place(board, piece, target)   Can the player who holds the piece score at least `target`?
//
// The answer is a bound on the score: a lower one for yes, an upper one for no. Scores are those of
// score.hpp. The player with a target above 0 is the attacker, who must win in time; the other is
// the defender.
//
// A move is a whole turn, a placement and a gift. Only safe gifts are ever made, so no line is ever
// completed here: a game ends when a player has no safe turn. The last eight squares are the
// Finisher's.
#pragma once

#include "search/finisher.hpp"

namespace quarto::search {

template <class Lines>
class Prover {
    using Bytes = typename Lines::Isa::Bytes;
    using Node = Board<Lines>;

public:
    Prover(const Context& context, Task& task)
        : context_(context), geometry_(context.geometry), task_(task) {}

    /// See SearchKernel.
    Score prove(const Position& position, Score target) {
        const Node board = Node::from(geometry_, position);
        if (const auto piece = position.hand()) return place(board, *piece, target);

        // A turn with no placement.
        const int empty = board.empty.size();
        const PieceSet gifts = board.safe_gifts();
        if (gifts.empty()) return loss_at(1, empty);
        ++task_.statistics.boards[static_cast<unsigned>(empty)];
        TurnList turns;
        if (rank(board, Square(), gifts, context_.ordering.at(empty + 1, target), turns))
            return win_at(2, empty);
        return best_of(turns, empty, target, [&](Square) { return board; });
    }

    void list(const Position& position, Score target, TurnList& turns) const {
        const Node board = Node::from(geometry_, position);
        const auto piece = position.hand();
        const Weights& weights = context_.ordering.at(board.empty.size() + (piece ? 0 : 1), target);
        if (!piece) rank(board, Square(), board.safe_gifts(), weights, turns);
        for (const Square square : piece ? board.empty : SquareSet()) {
            const Node next = board.after(geometry_, square, *piece);
            if (rank(next, square, next.safe_gifts(), weights, turns)) return;
        }
    }

private:
    /// The piece cannot win at once.
    Score place(const Node& board, Piece piece, Score target) {
        const int empty = board.empty.size();
        assert(board.safe_gifts().contains(piece));
        if (empty <= Finisher<Lines>::most_empty) {
            return Finisher<Lines>::prove(context_, task_.statistics, board, piece, target);
        }
        if (empty < remember_from) return try_turns(board, piece, target);

        const Key key = key_of(board, piece);
        if (const auto known = recall(key, target)) return *known;
        task_.check_in();
        if (task_.cancelled()) return 0;
        const Score bound = try_turns(board, piece, target);
        if (task_.cancelled()) return 0;
        context_.table.store(
            key, empty, bound >= target ? ScoreRange{bound, empty} : ScoreRange{-empty, bound});
        return bound;
    }

    QUARTO_ONE_LEVEL Score try_turns(Node board, Piece piece, Score target) {
        const int empty = board.empty.size();
        const auto replies = Outlook(geometry_, board).replies(piece);
        SquareSet squares = replies.playable();
        if (squares.empty()) return loss_at(2, empty);  // whatever we give wins
        // After a safe turn the next placement wins nothing, and the one after it is ours.
        if (target <= loss_at(4, empty)) return loss_at(4, empty);
        if (target > win_at(3, empty)) return win_at(3, empty);

        // What can no longer matter makes some turns as good as others.
        board.drop_unreachable_values();
        const TraitSet live = board.live_traits();
        if (live.empty()) return 0;
        const PieceSet kinds = one_of_each_kind(board.pool.without(piece), live);
        const SquareSet dead = board.dead_squares(geometry_) & squares;
        if (!dead.empty()) squares = (squares - dead).with(dead.first());

        const auto after = [&](Square square) { return board.after(geometry_, square, piece); };
        const Weights& weights = context_.ordering.at(empty, target);
        TurnList turns;
        for (const Square square : squares) {
            ++task_.statistics.boards[static_cast<unsigned>(empty - 1)];
            if (rank(after(square), square, replies.safe_gifts(square) & kinds, weights, turns))
                return win_at(3, empty);
        }
        if (target > win_at(5, empty)) return win_at(5, empty);
        return best_of(turns, empty, target, after);
    }

    /// Lists the gifts that can follow a placement. True if one leaves the opponent no safe turn.
    bool rank(const Node& board, Square square, PieceSet gifts, const Weights& weights,
              TurnList& turns) const {
        const Outlook outlook(geometry_, board);
        const Bytes by_replies = Bytes::load(&weights.replies);
        const int own = weights.gifts[static_cast<unsigned>(gifts.size()) % 16];
        for (const Piece gift : gifts) {
            const int replies = by_replies.lookup(outlook.replies(gift).counts()).sum();
            turns.add({square, gift}, replies == 0 ? 0 : own + replies);
            if (replies == 0) return true;
        }
        return false;
    }

    /// Tries turns until one reaches the target. The first usually does if any does, so the others
    /// are shared out among threads only once it has failed.
    Score best_of(TurnList& turns, int empty, Score target, const auto& after) {
        Score best = -empty;
        for (bool late = false; !turns.empty(); late = true) {
            if (late && empty >= split_from && context_.parallel) {
                best = std::max(best, best_in_parallel(turns, target, after));
            } else {
                const auto [square, gift] = turns.next();
                best = std::max(best, -descend(after(square), gift, 1 - target));
            }
            if (best < target) continue;
            ++task_.statistics.cutoffs;
            if (late) ++task_.statistics.late_cutoffs;
            break;
        }
        return best;
    }

    [[gnu::noinline]] Score descend(const Node& board, Piece piece, Score target) {
        return place(board, piece, target);
    }

    /// Of symmetric turns only one is tried. One after another the table would answer the rest, but
    /// side by side each would be searched in full.
    [[gnu::noinline]] Score best_in_parallel(TurnList& turns, Score target, const auto& after) {
        std::array<Turn, TurnList::most> order;
        std::array<Key, TurnList::most> keys;
        unsigned count = 0;
        while (!turns.empty()) {
            order[count] = turns.next();
            keys[count] = key_of(after(order[count].square), order[count].gift);
            if (std::count(keys.begin(), keys.begin() + count, keys[count]) == 0) ++count;
        }
        return task_.best_in_parallel(count, target, [&](Task& task, std::size_t i) {
            return -Prover(context_, task)
                        .descend(after(order[i].square), order[i].gift, 1 - target);
        });
    }

    [[nodiscard]] Key key_of(const Node& board, Piece hand) const {
        const SquareSet occupied = SquareSet::all() - board.empty;
        return Key(context_.symmetries.canonical_board(board.cells, occupied, hand));
    }

    /// A bound that answers the question, if the table has one.
    std::optional<Score> recall(Key key, Score target) {
        ++task_.statistics.probes;
        const auto range = context_.table.find(key);
        if (!range || !range->at_least(target).has_value()) return std::nullopt;
        ++task_.statistics.hits;
        return range->lower >= target ? range->lower : range->upper;
    }

    /// Pieces that agree on every live trait are as good as each other.
    static PieceSet one_of_each_kind(PieceSet pieces, TraitSet live) {
        if (live == TraitSet::all()) return pieces;
        PieceSet kinds;
        for (const Piece piece : pieces) {
            const Piece kind(piece.index() & live.bits());
            if (kinds.contains(kind)) pieces = pieces.without(piece);
            kinds = kinds.with(kind);
        }
        return pieces;
    }

    const Context& context_;
    const Geometry& geometry_;
    Task& task_;
};

/// The search on one instruction set. Ten lines fit a narrower vector than nineteen or thirty-two.
template <class Isa>
class KernelFor final : public SearchKernel {
    using Narrow = Prover<typename Isa::Bytes>;
    using Wide = Prover<typename Isa::Wide>;

public:
    Score prove(const Context& context, Task& task, const Position& position,
                Score target) const override {
        return context.geometry.line_bytes() == 16 ? Narrow(context, task).prove(position, target)
                                                   : Wide(context, task).prove(position, target);
    }
    void list(const Context& context, Task& task, const Position& position, Score target,
              TurnList& turns) const override {
        if (context.geometry.line_bytes() == 16)
            return Narrow(context, task).list(position, target, turns);
        Wide(context, task).list(position, target, turns);
    }
};

template <class Isa>
inline constexpr KernelFor<Isa> kernel_for;

}  // namespace quarto::search
