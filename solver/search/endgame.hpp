// The last four squares, solved in closed form: no recursion and no branch.
//
// Lines that lack the same squares act as one, so a game of four squares is 15 bytes of shared
// values, one for each subset of the squares, and four pieces. Sixteen lanes take the sixteen
// ways to give a piece and place it:
//
//     lane 4 * s + p:  piece p on square s. That lane calls square s ^ j "square j",
//                      and piece p + i (mod 4) "piece i".
//
// What is left in each lane is a game of three squares, small enough to write out as a formula.
// A 32-byte vector solves two boards side by side.
#pragma once

#include "game/score.hpp"
#include "search/board.hpp"

namespace quarto::search {

template <class Lines>
class Endgame {
    using Isa = typename Lines::Isa;
    using Bytes = typename Isa::Bytes;
    using Wide = typename Isa::Wide;

public:
    /// For a board with five empty squares and a piece to place. Lane p of every four in `others`
    /// has the trait values of piece p of the rest.
    Endgame(const Geometry& geometry, const Board<Lines>& board, Piece piece, Wide others)
        : geometry_(geometry), board_(board), piece_(piece), others_(others) {}

    /// Does placing on either square score at least `target`? Requires -2 < target <= 3.
    [[nodiscard]] bool either_reaches(Square a, Square b, Score target) const {
        assert(-2 < target && target <= 3);
        const Wide subsets = Isa::join(subsets_after(a), subsets_after(b));
        const unsigned good = target <= 0   ? good_lanes<Goal::survive>(subsets)
                              : target == 1 ? good_lanes<Goal::win>(subsets)
                                            : good_lanes<Goal::win_next_turn>(subsets);
        // Some gift must be good wherever the opponent places it.
        return (good & good >> 4 & good >> 8 & good >> 12 & 0x000f'000f) != 0;
    }

private:
    enum class Goal : std::uint8_t { survive, win, win_next_turn };

    /// The game of three squares in every lane. Squares and pieces are numbered 0 to 2.
    struct Three {
        std::array<Wide, 3> piece;
        std::array<Wide, 3> single;   // shared values of the lines that lack just this square
        std::array<Wide, 3> all_but;  // ... that lack the other two
        Wide all;                     // ... that lack all three
    };

    [[nodiscard]] Bytes subsets_after(Square square) const {
        const Lines shared = board_.shared_after(geometry_, square, piece_);
        return board_.gather(geometry_, shared,
                             geometry_.lines_of_subsets(board_.empty.without(square)));
    }

    /// The lines that lack just these squares, as each lane numbers them.
    template <unsigned Subset>
    static Wide lacking(Wide subsets) {
        constexpr unsigned by_1 = (Subset & 5) << 1 | (Subset & 10) >> 1;
        constexpr unsigned by_2 = (Subset & 3) << 2 | Subset >> 2;
        constexpr unsigned by_3 = (by_1 & 3) << 2 | by_1 >> 2;
        return subsets.template select<endgame_lane(Subset), endgame_lane(by_1), endgame_lane(by_2),
                                       endgame_lane(by_3)>();
    }

    /// The same once the lane's own piece stands on square 0.
    template <unsigned Subset>
    static Wide left(Wide subsets, Wide placed) {
        return lacking<Subset>(subsets) | (lacking<Subset | 1>(subsets) & placed);
    }

    /// The lanes where the gift is safe and we reach the goal whatever we are given back.
    template <Goal Aim>
    [[nodiscard]] unsigned good_lanes(Wide m) const {
        const auto piece = [&](int i) {
            return others_.lookup(Wide::repeat(std::rotr(0x0302'0100U, 8 * i)));
        };
        const Wide given = others_;
        const Wide threats = lacking<1>(m) | lacking<2>(m) | lacking<4>(m) | lacking<8>(m);
        const Three game{{piece(1), piece(2), piece(3)},
                         {left<2>(m, given), left<4>(m, given), left<8>(m, given)},
                         {left<12>(m, given), left<10>(m, given), left<6>(m, given)},
                         left<14>(m, given)};
        const Wide refuted = refutes<Aim, 0>(game) | refutes<Aim, 1>(game) | refutes<Aim, 2>(game);
        return (threats & given).is_zero().without(refuted).bits();
    }

    /// Where piece Q is a safe gift for the opponent, and no placement of it reaches our goal.
    template <Goal Aim, unsigned Q>
    static Wide refutes(const Three& game) {
        const Wide threats = game.single[0] | game.single[1] | game.single[2];
        const Wide safe = (threats & game.piece[Q]).is_zero();
        if constexpr (Aim == Goal::win_next_turn) return safe;
        const Wide flaws =
            flaw<Aim, Q, 0>(game).min(flaw<Aim, Q, 1>(game)).min(flaw<Aim, Q, 2>(game));
        return safe.without(flaws.is_zero());
    }

    /// Zero where piece Q on square T leaves us a safe gift and, for a win, the opponent no draw.
    template <Goal Aim, unsigned Q, unsigned T>
    static Wide flaw(const Three& game) {
        constexpr unsigned u = (T + 1) % 3, v = (T + 2) % 3;
        constexpr unsigned r = (Q + 1) % 3, s = (Q + 2) % 3;
        const Wide threats = (game.single[u] | game.single[v]) |
                             ((game.all_but[u] | game.all_but[v]) & game.piece[Q]);
        const Wide no_gift = (threats & game.piece[r]).min(threats & game.piece[s]);
        if constexpr (Aim != Goal::win) return no_gift;
        return no_gift | drawn<Q, T, r, u>(game) | drawn<Q, T, s, u>(game);
    }

    /// Where the full board with piece Q on square T and piece R on square U holds no line. Each of
    /// the six is spelt in one way, so that it is computed once.
    template <unsigned Q, unsigned T, unsigned R, unsigned U>
    static Wide drawn(const Three& game) {
        constexpr auto piece_on = [](unsigned square) {
            return square == T ? Q : square == U ? R : 3 - Q - R;
        };
        return (completed<piece_on(0), 0>(game) | completed<piece_on(1), 1>(game) |
                completed<piece_on(2), 2>(game) |
                (game.all & game.piece[0] & game.piece[1] & game.piece[2]))
            .is_zero();
    }

    /// On a full board with piece Q on square T: the lines that it, or the other two, complete.
    template <unsigned Q, unsigned T>
    static Wide completed(const Three& game) {
        return (game.single[T] & game.piece[Q]) |
               (game.all_but[T] & (game.piece[(Q + 1) % 3] & game.piece[(Q + 2) % 3]));
    }

    const Geometry& geometry_;
    const Board<Lines>& board_;
    Piece piece_;
    Wide others_;
};

}  // namespace quarto::search
