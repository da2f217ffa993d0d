// The search: alpha-beta with a window of one, so that every node answers yes or no.
//
//     give(board, target)          Can the player to give score at least `target`?
//     place(board, piece, target)  Can the player who holds the piece?
//
// Scores are those of score.hpp. The player with a target above 0 is the attacker, who must win in
// time; the other is the defender. Only safe gifts are ever made, so no line is ever completed
// here: a game ends when a player has no safe gift left.
//
// Each number of empty squares has its own instance of the functions, and does only what pays at
// that depth (see kernel.hpp). The last four squares are the Endgame's.
#pragma once

#include "search/endgame.hpp"
#include "search/kernel.hpp"
#include "search/move_list.hpp"
#include "search/ordering.hpp"

// A level of the search is one function, with all its helpers inlined. Under AddressSanitizer that
// would take minutes to compile.
#ifdef __SANITIZE_ADDRESS__
#define QUARTO_ONE_LEVEL [[gnu::noinline]]
#else
#define QUARTO_ONE_LEVEL [[gnu::flatten, gnu::noinline]]
#endif

namespace quarto::search {

/// The score of winning with the Nth placement from now, or a draw if the board is full before.
template <int N, int Empty>
inline constexpr Score win_at = std::max(0, Empty + 1 - N);
template <int N, int Empty>
inline constexpr Score loss_at = -win_at<N, Empty>;

template <class Lines>
class Prover {
    using Isa = typename Lines::Isa;
    using Node = Board<Lines>;

public:
    Prover(const Context& context, Task& task)
        : context_(context), geometry_(context.geometry), task_(task) {}

    /// See Prove.
    template <int Empty = 16>
    bool prove(const Position& position, Score target) {
        if constexpr (Empty > 1) {
            if (position.empty_squares().size() < Empty) return prove<Empty - 1>(position, target);
        }
        const Node board = Node::from(geometry_, position);
        if (const auto piece = position.hand()) {
            return place<Empty>(board, *piece, Outlook(geometry_, board).replies(*piece), target);
        }
        const PieceSet gifts = board.safe_gifts();
        return gifts.empty() ? target <= loss_at<1, Empty> : give<Empty>(board, gifts, target);
    }

private:
    /// `gifts` are the safe ones, of which there is at least one.
    template <int Empty>
    bool give(Node board, PieceSet gifts, Score target) {
        ++task_.statistics.boards[Empty];
        assert(!gifts.empty() && gifts == board.safe_gifts() && board.empty.size() == Empty);
        // A safe gift cannot win for the opponent, so the first to have a chance is us.
        if (target <= loss_at<3, Empty>) return true;
        if (target > win_at<2, Empty>) return false;

        if constexpr (Empty >= simplify_from) {
            board.drop_unreachable_values();
            const TraitSet live = board.live_traits();
            if (live.empty()) return target <= 0;
            if (live != TraitSet::all()) gifts = one_of_each_kind(gifts, live);
        }
        if constexpr (Empty < remember_from) return try_gifts<Empty>(board, gifts, target);

        const Key key = key_of(board);
        if (const auto known = recall(key, target)) return *known;
        task_.check_in();
        if (task_.cancelled()) return false;
        const bool reached = try_gifts<Empty>(board, gifts, target);
        if (task_.cancelled()) return false;
        context_.table.store(key, Empty,
                             reached ? ScoreRange{target, Empty} : ScoreRange{-Empty, target - 1});
        return reached;
    }

    template <int Empty>
    QUARTO_ONE_LEVEL bool try_gifts(const Node& board, PieceSet gifts, Score target) {
        const Outlook outlook(geometry_, board);
        const auto attempt = [&](Prover& prover, Piece piece) {
            return !prover.template place<Empty>(board, piece, outlook.replies(piece), 1 - target);
        };
        const auto key_after = [&](Piece piece) { return key_of(board, piece); };
        if (Empty < order_from(target) || gifts.without(gifts.first()).empty()) {
            return any<Empty>(InOrder(gifts), attempt, key_after);
        }
        const Estimator estimator(context_.ordering.at(Empty + 1, target), board);
        MoveList<Piece> moves;
        for (const Piece piece : gifts) {
            const auto replies = outlook.replies(piece);
            if (replies.playable().empty()) return true;  // wherever it goes, we win next turn
            moves.add(piece, estimator.gift(piece, replies));
        }
        return any<Empty>(moves, attempt, key_after);
    }

    /// The piece cannot win at once.
    template <int Empty>
    bool place(const Node& board, Piece piece, const Replies<Isa>& replies, Score target) {
        const SquareSet squares = replies.playable();
        assert(board.safe_gifts().contains(piece) && board.empty.size() == Empty);
        if (squares.empty()) return target <= loss_at<2, Empty>;  // any gift that follows wins
        // We can place and give safely, so the first to have a chance is us.
        if (target <= loss_at<4, Empty>) return true;
        if (target > win_at<3, Empty>) return false;

        // With two squares left, the bounds above have met.
        if constexpr (Empty <= 2) {
            return false;
        } else if constexpr (Empty == 5) {
            return finish(board, piece, squares, target);
        } else {
            return try_squares<Empty>(board, piece, replies, squares, target);
        }
    }

    template <int Empty>
    bool try_squares(const Node& board, Piece piece, const Replies<Isa>& replies, SquareSet squares,
                     Score target) {
        const auto attempt = [&](Prover& prover, Square square) {
            return prover.template give<Empty - 1>(board.after(geometry_, square, piece),
                                                   replies.safe_gifts(square), target);
        };
        const auto key_after = [&](Square square) {
            return key_of(board.after(geometry_, square, piece));
        };
        if constexpr (Empty >= simplify_from) {
            // One dead square is as good as another.
            const SquareSet dead = board.dead_squares(geometry_) & squares;
            if (!dead.empty()) squares = (squares - dead).with(dead.first());
        }
        if (Empty < order_from(target)) return any<Empty>(InOrder(squares), attempt, key_after);
        if (Empty < look_ahead_from(target)) {
            const Estimator estimator(context_.ordering.at(Empty, target), board);
            const auto costs = estimator.squares(geometry_, piece, replies);
            return any<Empty>(SquarePicker<Isa>(costs, squares), attempt, key_after);
        }
        MoveList<Square> moves;
        return rank<Empty>(board, piece, replies, squares, target, moves) ||
               any<Empty>(moves, attempt, key_after);
    }

    /// Five empty squares: two placements at a time, each solved to the end.
    bool finish(const Node& board, Piece piece, SquareSet squares, Score target) {
        const Endgame endgame(geometry_, board, piece);
        for (InOrder moves(squares); !moves.empty();) {
            const Square first = moves.next();
            const Square second = moves.empty() ? first : moves.next();
            task_.statistics.boards[4] += first == second ? 1U : 2U;
            if (endgame.either_reaches(first, second, target)) return true;
        }
        return false;
    }

    /// Ranks each square by the best gift that can follow it, leaving out those known to fail.
    /// Returns true, early, on meeting one that is known to succeed.
    template <int Empty>
    QUARTO_ONE_LEVEL bool rank(const Node& board, Piece piece, const Replies<Isa>& replies,
                               SquareSet squares, Score target, MoveList<Square>& moves) {
        if constexpr (Empty - 1 >= remember_from) {
            std::array<Key, Square::count> keys;
            for (const Square square : squares) {
                keys[square.index()] = key_of(board.after(geometry_, square, piece));
                context_.table.prefetch(keys[square.index()]);
            }
            for (const Square square : squares) {
                const auto known = recall(keys[square.index()], target);
                if (!known) continue;
                if (*known) return true;
                squares = squares.without(square);
            }
        }
        for (const Square square : squares) {
            Node next = board.after(geometry_, square, piece);
            if constexpr (Empty - 1 >= simplify_from) next.drop_unreachable_values();
            const Outlook outlook(geometry_, next);
            const Estimator estimator(context_.ordering.at(Empty, target), next);
            int cheapest = 1 << 20;
            for (const Piece gift : replies.safe_gifts(square)) {
                const auto reply = outlook.replies(gift);
                if (reply.playable().empty()) return true;
                cheapest = std::min(cheapest, estimator.gift(gift, reply));
            }
            moves.add(square, cheapest + estimator.board(replies.safe_gifts(square)));
        }
        return false;
    }

    /// Whether any move succeeds. The first usually does if any does, so the others are shared
    /// out among threads only once it has failed.
    template <int Empty>
    bool any(auto&& moves, const auto& attempt, const auto& key_after) {
        for (bool late = false; !moves.empty(); late = true) {
            const bool shared = Empty >= split_from && late && context_.parallel;
            if (shared ? any_in_parallel<Empty>(moves, attempt, key_after)
                       : attempt(*this, moves.next())) {
                ++task_.statistics.cutoffs;
                if (late) ++task_.statistics.late_cutoffs;
                return true;
            }
        }
        return false;
    }

    /// Of symmetric moves only one is tried. In turn the table would answer the others, but side
    /// by side each would be searched in full.
    template <int Empty>
    bool any_in_parallel(auto& moves, const auto& attempt, const auto& key_after) {
        if constexpr (Empty < split_from) {
            return false;
        } else {
            std::array<decltype(moves.next()), 16> order;
            std::array<Key, 16> keys;
            unsigned count = 0;
            while (!moves.empty()) {
                order[count] = moves.next();
                keys[count] = key_after(order[count]);
                if (std::count(keys.begin(), keys.begin() + count, keys[count]) == 0) ++count;
            }
            return task_.any_in_parallel(count, [&](Task& task, unsigned index) {
                Prover helper(context_, task);
                return attempt(helper, order[index]);
            });
        }
    }

    /// Keys with a piece in hand are only for comparing: the table holds boards alone.
    [[nodiscard]] Key key_of(const Node& board, std::optional<Piece> hand = {}) const {
        const SquareSet occupied = SquareSet::all() - board.empty;
        return Key(context_.symmetries.canonical_board(board.cells, occupied, hand));
    }

    std::optional<bool> recall(Key key, Score target) {
        ++task_.statistics.probes;
        const auto range = context_.table.find(key);
        const auto known = range ? range->at_least(target) : std::nullopt;
        if (known) ++task_.statistics.hits;
        return known;
    }

    /// Pieces that agree on every live trait are as good as each other.
    static PieceSet one_of_each_kind(PieceSet pieces, TraitSet live) {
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

/// The Prove of an instruction set. Ten lines fit a narrower vector than nineteen or thirty-two.
template <class Isa>
bool prove_with(const Context& context, Task& task, const Position& position, Score target) {
    return context.geometry.line_bytes() == 16
               ? Prover<typename Isa::Bytes>(context, task).prove(position, target)
               : Prover<typename Isa::Wide>(context, task).prove(position, target);
}

}  // namespace quarto::search
