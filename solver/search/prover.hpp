// The search: alpha-beta with a window of one, so that every node answers yes or no.
//
//     place(board, piece, target)   Can the player who holds the piece score at least `target`?
//
// The answer is a bound on the score: a lower one for yes, an upper one for no. Scores are those of
// score.hpp. The player with a target above 0 is the attacker, who must win in time; the other is
// the defender.
//
// A move is a whole turn, a placement and a gift. Only safe gifts are ever made, so no line is ever
// completed here: a game ends when a player has no safe turn. The last six squares are LastSix's.
#pragma once

#include "search/last_six.hpp"
#include "search/ordering.hpp"
#include "search/scout.hpp"

namespace quarto::search {

/// A function's `Empty` is the number of empty squares, or `many` for any number. Most time is
/// spent on six, seven and eight, so they have code of their own.
template <class Lines>
class Prover {
    using Isa = typename Lines::Isa;
    using Node = Board<Lines>;
    using Options = Replies<Isa>;

public:
    Prover(const Context& context, Task& task)
        : context_(context), geometry_(context.geometry), task_(task) {}

    /// See SearchKernel.
    Score prove(const Position& position, Score target) {
        geometry_.prepare(position.empty_squares());
        if constexpr (!std::is_void_v<typename Isa::Quad>) geometry_.prepare_sources();
        const Node board = Node::from(geometry_, position);
        const Outlook outlook(geometry_, board);
        if (const auto piece = position.hand())
            return place<many>(board, *piece, outlook.replies(*piece), target);

        // A turn with no placement.
        const int empty = board.empty.size();
        if (board.safe_gifts().empty()) return loss_at(1, empty);
        TurnList::Room room;
        TurnList turns(room);
        RepliesByTurn<Isa> replies;
        if (list_gifts(outlook, {}, board.safe_gifts(), context_.ordering.at(empty + 1, target),
                       turns, &replies))
            return win_at(2, empty);
        if (empty >= scout_from) turns = scout(context_, task_, position, target, turns);
        return best_of<many>(turns, replies, empty, target, [&](Square) { return board; });
    }

private:
    static constexpr int many = 0;

    /// The piece cannot win at once. `options` are the safe turns.
    template <int Empty>
    Score place(const Node& board, Piece piece, const Options& options, Score target) {
        const int empty = Empty != many ? Empty : board.empty.size();
        assert(board.safe_gifts().contains(piece) && board.empty.size() == empty);
        if (empty == 6)
            return LastSix<Lines>::place(context_, task_.statistics, board, piece, target);
        if (empty == 7) return try_turns_of_seven(board, piece, options, target);
        if (empty == 8) return try_turns<8>(board, piece, options, target);
        const bool worth_keeping =
            empty >= remember_from && empty - std::abs(target) >= remember_depth;
        return worth_keeping ? look_up(board, piece, options, target)
                             : try_turns<many>(board, piece, options, target);
    }

    [[gnu::noinline]] Score look_up(const Node& board, Piece piece, const Options& options,
                                    Score target) {
        const int empty = board.empty.size();
        const Key key = key_of(board, piece);
        if (const auto known = recall(key, target)) return *known;
        // Another turn may have led to one of our boards, and shown a good gift there.
        for (const Square square : is_reusing(empty) ? options.playable() : SquareSet()) {
            const auto known = recall(key_of(board.after(geometry_, square, piece)), target);
            if (known >= target) return *known;
        }
        task_.check_in();
        if (task_.cancelled()) return abandoned;
        const Score bound = try_turns<many>(board, piece, options, target);
        if (task_.cancelled()) return abandoned;
        context_.table.store(
            key, empty, bound >= target ? ScoreRange{bound, empty} : ScoreRange{-empty, bound});
        return bound;
    }

    /// The answer, if the target is so far off or so near that no turn need be looked at.
    static std::optional<Score> evident(SquareSet playable, int empty, Score target) {
        if (playable.empty()) return loss_at(2, empty);  // whatever we give wins
        // After a safe turn the next placement wins nothing, and the one after it is ours.
        if (target <= loss_at(4, empty)) return loss_at(4, empty);
        if (target > win_at(3, empty)) return win_at(3, empty);
        return std::nullopt;
    }

    template <int Empty>
    QUARTO_ONE_FUNCTION Score try_turns(const Node& board, Piece piece, const Options& options,
                                        Score target) {
        const int empty = Empty != many ? Empty : board.empty.size();
        SquareSet squares = options.playable();
        if (const auto bound = evident(squares, empty, target)) return *bound;

        PieceSet gifts = PieceSet::all();
        if (geometry_.is_sparse() && !board.keep_distinct(geometry_, piece, squares, gifts))
            return drawn;
        if (target > win_at(5, empty)) return win_next_turn(board, piece, options, squares, empty);

        const auto try_squares = [&](SquareSet some) {
            return try_ranked<Empty>(board, piece, options, some, gifts, target);
        };
        if (empty >= rank_all_from) return std::max(loss_at(4, empty), try_squares(squares));
        return square_by_square(options, squares, empty, target,
                                [&](Square square) { return try_squares({square}); });
    }

    QUARTO_ONE_FUNCTION Score try_turns_of_seven(const Node& board, Piece piece,
                                                 const Options& options, Score target) {
        SquareSet squares = options.playable();
        if (const auto bound = evident(squares, 7, target)) return *bound;
        PieceSet gifts = PieceSet::all();
        if (geometry_.is_sparse() && !board.keep_distinct(geometry_, piece, squares, gifts))
            return drawn;
        if (target > win_at(5, 7)) return win_next_turn(board, piece, options, squares, 7);
        return square_by_square(options, squares, 7, target, [&](Square square) {
            return give_with_six(board.after(geometry_, square, piece),
                                 options.safe_gifts(square) & gifts, target);
        });
    }

    /// The best gift on a board with six empty squares.
    Score give_with_six(const Node& board, PieceSet gifts, Score target) {
        const auto attempt = [&](Piece gift) {
            return -LastSix<Lines>::place(context_, task_.statistics, board, gift, 1 - target);
        };
        // LastSix needs no replies, so they are found only where they pay for an order.
        if (target > 0 || gifts.without(gifts.first()).empty()) {
            Score best = loss_at(1, 6);
            for (const Piece gift : gifts) {
                best = std::max(best, attempt(gift));
                if (best >= target) break;
            }
            return best;
        }
        TurnList::Room room;
        TurnList turns(room);
        if (list_gifts(look_at(board, 6), {}, gifts, context_.ordering.at(7, target), turns,
                       nullptr))
            return win_at(3, 7);
        return best_in_order(turns, 7, target, [&](FullTurn turn) { return attempt(turn.gift); });
    }

    /// Tries the squares, cheapest first, until one reaches the target.
    Score square_by_square(const Options& options, SquareSet squares, int empty, Score target,
                           const auto& attempt) {
        const Weights& weights = context_.ordering.at(empty, target);
        Score best = loss_at(4, empty);
        do {
            const Square square = cheapest_square(weights, options, squares);
            squares = squares.without(square);
            best = std::max(best, attempt(square));
        } while (best < target && !squares.empty());
        return best;
    }

    /// Ranks all safe turns with these squares and gifts, and tries them.
    template <int Empty>
    Score try_ranked(const Node& board, Piece piece, const Options& options, SquareSet squares,
                     PieceSet gifts, Score target) {
        const int empty = Empty != many ? Empty : board.empty.size();
        const auto after = [&](Square square) { return board.after(geometry_, square, piece); };
        const Weights& weights = context_.ordering.at(empty, target);
        TurnList::Room room;
        TurnList turns(room);
        RepliesByTurn<Isa> replies;
        for (const Square square : squares) {
            if (list_gifts(look_at(after(square), empty - 1), square,
                           options.safe_gifts(square) & gifts, weights, turns, &replies))
                return win_at(3, empty);
        }
        if (empty >= scout_from && empty - std::abs(target) >= scout_depth)
            turns = scout(context_, task_, board.position().give(piece), target, turns);
        constexpr int next = Empty == many ? many : Empty - 1;
        return best_of<next>(turns, replies, empty, target, after);
    }

    /// This is what counts as a node.
    Outlook<Lines> look_at(const Node& board, int empty) {
        ++task_.statistics.boards[static_cast<unsigned>(empty)];
        return {geometry_, board};
    }

    /// For a target that only a win at our next turn reaches: some turn must leave no safe reply.
    Score win_next_turn(const Node& board, Piece piece, const Options& options, SquareSet squares,
                        int empty) {
        for (const Square square : squares) {
            const auto outlook = look_at(board.after(geometry_, square, piece), empty - 1);
            for (const Piece gift : options.safe_gifts(square)) {
                if (outlook.replies(gift).empty()) return win_at(3, empty);
            }
        }
        return win_at(5, empty);
    }

    /// Tries turns until one reaches the target. `after` gives the board after a placement.
    template <int Next>
    Score best_of(TurnList turns, const RepliesByTurn<Isa>& replies, int empty, Score target,
                  const auto& after) {
        const auto attempt = [&](Prover& prover, FullTurn turn) {
            const Node next = after(turn.square);
            const Score bound =
                -prover.template place<Next>(next, turn.gift, replies[turn.index()], 1 - target);
            if (bound >= target && is_reusing(empty)) prover.note_good_gift(next, bound);
            return bound;
        };
        if (empty >= split_from && context_.parallel)
            return best_shared(turns, target, attempt, after);
        return best_in_order(turns, empty, target,
                             [&](FullTurn turn) { return attempt(*this, turn); });
    }

    Score best_in_order(TurnList turns, int empty, Score target, const auto& attempt) {
        Score best = -empty;
        for (bool late = false; !turns.empty(); late = true, turns.pop()) {
            best = std::max(best, attempt(turns.front()));
            if (best >= target) return cut_off(best, late);
        }
        return best;
    }

    Score cut_off(Score bound, bool late) {
        ++task_.statistics.cutoffs;
        task_.statistics.late_cutoffs += late ? 1 : 0;
        return bound;
    }

    /// The first turn usually reaches the target if any does, so the others are shared out among
    /// threads only once it has failed.
    [[gnu::noinline]] Score best_shared(TurnList turns, Score target, const auto& attempt,
                                        const auto& after) {
        const Score first = attempt(*this, turns.front());
        if (first >= target) return cut_off(first, false);
        turns.pop();
        const Score best = std::max(first, best_in_parallel(turns, target, attempt, after));
        return best >= target ? cut_off(best, true) : best;
    }

    /// Of symmetric turns only one is tried. One after another the table would answer the rest, but
    /// side by side each would be searched in full.
    Score best_in_parallel(TurnList turns, Score target, const auto& attempt, const auto& after) {
        std::array<FullTurn, FullTurn::count> order;
        std::array<Key, FullTurn::count> keys;
        unsigned count = 0;
        for (; !turns.empty(); turns.pop()) {
            order[count] = turns.front();
            keys[count] = key_of(after(order[count].square), order[count].gift);
            if (std::count(keys.begin(), keys.begin() + count, keys[count]) == 0) ++count;
        }
        return task_.best_in_parallel(count, target, [&](Task& task, std::size_t i) {
            Prover helper(context_, task);
            return attempt(helper, order[i]);
        });
    }

    [[nodiscard]] bool is_reusing(int empty) const {
        return context_.long_search && empty >= reuse_from;
    }

    [[gnu::noinline]] void note_good_gift(const Node& board, Score bound) {
        if (!task_.cancelled())
            context_.table.store(key_of(board), board.empty.size(), {bound, board.empty.size()});
    }

    [[nodiscard]] Key key_of(const Node& board, std::optional<Piece> hand = {}) const {
        return context_.key(board.cells, SquareSet::all() - board.empty, hand);
    }

    /// A bound that answers the question, if the table has one.
    std::optional<Score> recall(Key key, Score target) {
        ++task_.statistics.probes;
        const auto range = context_.table.find(key);
        if (!range || !range->at_least(target).has_value()) return std::nullopt;
        ++task_.statistics.hits;
        return range->lower >= target ? range->lower : range->upper;
    }

    const Context& context_;
    const Geometry& geometry_;
    Task& task_;
};

/// The search on one instruction set. Ten lines fit a narrower vector than nineteen or thirty-two.
template <class Isa>
class KernelFor final : public SearchKernel {
    using Bytes = typename Isa::Bytes;
    using Wide = typename Isa::Wide;

public:
    Score prove(const Context& context, Task& task, const Position& position,
                Score target) const override {
        return context.geometry.line_bytes() == 16
                   ? Prover<Bytes>(context, task).prove(position, target)
                   : Prover<Wide>(context, task).prove(position, target);
    }
    void list(const Context& context, const Position& position, Score target,
              TurnList& turns) const override {
        const Weights& weights = context.ordering.at(
            position.empty_squares().size() + (position.hand() ? 0 : 1), target);
        if (context.geometry.line_bytes() == 16)
            return list_turns<Bytes>(context.geometry, weights, position, turns);
        list_turns<Wide>(context.geometry, weights, position, turns);
    }
};

template <class Isa>
inline constexpr KernelFor<Isa> kernel_for;

}  // namespace quarto::search
