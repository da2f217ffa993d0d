// The search of the last eight squares, where nearly all nodes are. It is that of prover.hpp, on a
// miniature, with a function for each number of empty squares and no table or threads.
#pragma once

#include "search/context.hpp"
#include "search/endgame.hpp"
#include "search/miniature.hpp"
#include "search/miniature_turns.hpp"

// A level of the search is one function, with all its helpers inlined. Under AddressSanitizer that
// would take minutes to compile.
#ifdef __SANITIZE_ADDRESS__
#define QUARTO_ONE_LEVEL [[gnu::noinline]]
#else
#define QUARTO_ONE_LEVEL [[gnu::flatten, gnu::noinline]]
#endif

namespace quarto::search {

template <class Lines>
class Finisher {
    using Isa = typename Lines::Isa;
    using Node = Board<Lines>;

public:
    static constexpr int most_empty = 8;

    /// As Prover::place.
    QUARTO_ONE_LEVEL static Score prove(const Context& context, Statistics& statistics,
                                        const Node& board, Piece piece, Score target) {
        const Finisher finisher(context, statistics, board);
        const unsigned pool = finisher.miniature_.numbers(board.pool);
        const unsigned hand = PieceSet(finisher.miniature_.numbers({piece})).first().index();
        const TurnSet turns = finisher.miniature_.safe_turns(board, piece, pool & ~(1U << hand));
        if (turns == 0) return loss_at(2, board.empty.size());
        return finisher.start<most_empty>(board, pool, hand, turns, target);
    }

private:
    Finisher(const Context& context, Statistics& statistics, const Node& board)
        : miniature_(context.geometry, board),
          geometry_(context.geometry),
          ordering_(context.ordering),
          statistics_(statistics) {}

    template <int Empty>
    [[nodiscard]] Score start(const Node& board, unsigned pool, unsigned hand, TurnSet turns,
                              Score target) const {
        if constexpr (Empty > 2) {
            if (board.empty.size() < Empty)
                return start<Empty - 1>(board, pool, hand, turns, target);
        }
        return place<Empty>(board, pool, hand, turns, target);
    }

    /// `pool` includes `hand`. `turns` are the safe ones, of which there is at least one.
    template <int Empty>
    [[nodiscard]] Score place(const Node& board, unsigned pool, unsigned hand, TurnSet turns,
                              Score target) const {
        assert(turns != 0 && board.empty.size() == Empty);
        if (target <= loss_at(4, Empty)) return loss_at(4, Empty);
        if (target > win_at(3, Empty)) return win_at(3, Empty);
        pool &= ~(1U << hand);
        if constexpr (Empty == 2) {
            return 0;  // the bounds above have met
        } else if constexpr (Empty == 5) {
            return finish(board, pool, miniature_.piece(hand), turns, target) ? target : target - 1;
        } else {
            return try_turns<Empty>(board, pool, miniature_.piece(hand), turns, target);
        }
    }

    template <int Empty>
    QUARTO_ONE_LEVEL Score try_turns(const Node& board, unsigned pool, Piece piece, TurnSet safe,
                                     Score target) const {
        MiniatureTurns<Isa, Empty> turns(ordering_.at(Empty, target));
        unsigned row = 0;
        do {
            const auto [a, b] = take_two_squares(safe);
            turns.add(row++, a, b, miniature_.replies(board, piece, pool, a.square, b.square));
        } while (safe != 0);
        statistics_.boards[Empty - 1] += 2 * row;

        const unsigned first = turns.first();
        if (first == 0) return win_at(3, Empty);
        if (target > win_at(5, Empty)) return win_at(5, Empty);
        Score best = loss_at(4, Empty);
        for (unsigned turn = first; turn != turns.none; turn = turns.after(turn)) {
            const Node next = board.after(geometry_, miniature_.square(turns.square(turn)), piece);
            best = std::max(best, -place<Empty - 1>(next, pool, turns.gift(turn),
                                                    turns.replies(turn), 1 - target));
            if (best < target) continue;
            ++statistics_.cutoffs;
            statistics_.late_cutoffs += turn != first ? 1 : 0;
            break;
        }
        return best;
    }

    /// Five empty squares: two placements at a time, each solved to the end.
    [[nodiscard]] bool finish(const Node& board, unsigned pool, Piece piece, TurnSet safe,
                              Score target) const {
        const Endgame endgame(geometry_, board, piece, miniature_.values_of(pool));
        do {
            const auto [a, b] = take_two_squares(safe);
            statistics_.boards[4] += 2;
            if (endgame.either_reaches(miniature_.square(a.square), miniature_.square(b.square),
                                       target))
                return true;
        } while (safe != 0);
        return false;
    }

    /// Takes the lowest square out of the turns, and the highest, which has no gifts if it is the
    /// same.
    static std::array<Placement, 2> take_two_squares(TurnSet& turns) {
        const auto take = [&](int bit) {
            const unsigned shift = static_cast<unsigned>(bit) & 56;
            const auto gifts = static_cast<unsigned>(turns >> shift & 255);
            turns &= ~(TurnSet{255} << shift);
            return Placement{shift / 8, gifts};
        };
        const int highest = 63 - std::countl_zero(turns);
        return {take(std::countr_zero(turns)), take(highest)};
    }

    Miniature<Lines> miniature_;
    const Geometry& geometry_;
    const Ordering& ordering_;
    Statistics& statistics_;
};

}  // namespace quarto::search
