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
// A vector solves a board in each 16 bytes, side by side.
#pragma once

#include "search/geometry.hpp"

namespace quarto::search {

/// What the player to give wants, with four squares left.
enum class Goal : std::uint8_t { survive, win, win_next_turn };

template <class Wide>
class LastFour {
public:
    /// Zero in the lanes whose gift and placement let the player to give reach the goal. `subsets`
    /// are as `subset_lane` has them, and `pieces[i]` has the trait values of each lane's piece i.
    template <Goal Aim>
    static Wide flaws(Wide subsets, const std::array<Wide, 4>& pieces) {
        const Wide threats =
            lacking<1>(subsets) | lacking<2>(subsets) | lacking<4>(subsets) | lacking<8>(subsets);
        return (threats & pieces[0]) | LastFour(subsets, pieces).refuted<Aim>();
    }

    /// From a bit for each flawless lane: a bit for each gift that is good wherever it is placed.
    template <class Bits>
    static Bits good_gifts(Bits flawless) {
        const Bits pairs = flawless & flawless >> 4;
        return pairs & pairs >> 8 & static_cast<Bits>(0x000f'000f'000f'000f);
    }

private:
    /// The lines that lack just these squares, as each lane numbers them.
    template <unsigned Subset>
    static Wide lacking(Wide subsets) {
        constexpr unsigned by_1 = (Subset & 5) << 1 | (Subset & 10) >> 1;
        constexpr unsigned by_2 = (Subset & 3) << 2 | Subset >> 2;
        constexpr unsigned by_3 = (by_1 & 3) << 2 | by_1 >> 2;
        return subsets.template select<subset_lane(Subset), subset_lane(by_1), subset_lane(by_2),
                                       subset_lane(by_3)>();
    }

    /// The same once the lane's own piece stands on square 0.
    template <unsigned Subset>
    static Wide left(Wide subsets, Wide placed) {
        return lacking<Subset>(subsets) | (lacking<Subset | 1>(subsets) & placed);
    }

    /// The game of three squares in every lane. Its squares and pieces are numbered 0 to 2.
    LastFour(Wide m, const std::array<Wide, 4>& p)
        : piece_{p[1], p[2], p[3]},
          single_{left<2>(m, p[0]), left<4>(m, p[0]), left<8>(m, p[0])},
          all_but_{left<12>(m, p[0]), left<10>(m, p[0]), left<6>(m, p[0])},
          all_(left<14>(m, p[0])) {}

    /// Not zero where the opponent has a safe gift of which no placement reaches our goal.
    template <Goal Aim>
    [[nodiscard]] Wide refuted() const {
        return refuted_by<Aim, 0>() | refuted_by<Aim, 1>() | refuted_by<Aim, 2>();
    }

    template <Goal Aim, unsigned Q>
    [[nodiscard]] Wide refuted_by() const {
        const Wide safe = ((single_[0] | single_[1] | single_[2]) & piece_[Q]).is_zero();
        constexpr unsigned r = (Q + 1) % 3, s = (Q + 2) % 3;
        if constexpr (Aim == Goal::win_next_turn) return safe;
        if constexpr (Aim == Goal::survive)
            return clash_everywhere<r>().min(clash_everywhere<s>()).only_if(safe);
        return flaw<Q, 0>().min(flaw<Q, 1>()).min(flaw<Q, 2>()).only_if(safe);
    }

    /// Of the two pieces other than `Last`, let one be safe and stand on square T. Not zero where
    /// the other is then unsafe. It does not matter which is which.
    template <unsigned Last, unsigned T>
    [[nodiscard]] Wide clash() const {
        constexpr unsigned a = (Last + 1) % 3, b = (Last + 2) % 3, u = (T + 1) % 3, v = (T + 2) % 3;
        return ((single_[u] | single_[v]) & (piece_[a] | piece_[b])) |
               ((all_but_[u] | all_but_[v]) & (piece_[a] & piece_[b]));
    }

    template <unsigned Last>
    [[nodiscard]] Wide clash_everywhere() const {
        return clash<Last, 0>().min(clash<Last, 1>()).min(clash<Last, 2>());
    }

    /// Zero where piece Q on square T leaves us a safe gift, and the opponent no draw.
    template <unsigned Q, unsigned T>
    [[nodiscard]] Wide flaw() const {
        constexpr unsigned r = (Q + 1) % 3, s = (Q + 2) % 3, u = (T + 1) % 3;
        return clash<r, T>().min(clash<s, T>()) | drawn<Q, T, r, u>() | drawn<Q, T, s, u>();
    }

    /// Where the full board with piece Q on square T and piece R on square U holds no line. Each
    /// of the six is spelt in one way, so that it is computed once.
    template <unsigned Q, unsigned T, unsigned R, unsigned U>
    [[nodiscard]] Wide drawn() const {
        constexpr auto on = [](unsigned square) {
            return square == T ? Q : square == U ? R : 3 - Q - R;
        };
        return (completed<on(0), 0>() | completed<on(1), 1>() | completed<on(2), 2>() |
                (all_ & piece_[0] & (piece_[1] & piece_[2])))
            .is_zero();
    }

    /// On a full board with piece Q on square T: the lines that it, or the other two, complete.
    template <unsigned Q, unsigned T>
    [[nodiscard]] Wide completed() const {
        return (single_[T] & piece_[Q]) |
               (all_but_[T] & (piece_[(Q + 1) % 3] & piece_[(Q + 2) % 3]));
    }

    std::array<Wide, 3> piece_;
    std::array<Wide, 3> single_;   // shared values of the lines that lack just this square
    std::array<Wide, 3> all_but_;  // ... that lack the other two
    Wide all_;                     // ... that lack all three
};

}  // namespace quarto::search
