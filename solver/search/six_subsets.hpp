// The replies of the last six squares, on a vector of 64 bytes: four boards to a pass.
//
// Lines that lack the same squares act as one. So a board of six squares is one vector, with the
// shared values for each subset of them, and a placement on square s needs no lines:
//
//     after[subset] = before[subset] | (before[subset + s] & the piece's values)
//
// Two placements leave the 16 subsets of four squares, which LastFour takes.
#pragma once

#include <cstring>

#include "search/last_four.hpp"
#include "search/six_lanes.hpp"

namespace quarto::search {

/// For each lane after a placement: its subset before, without the square and with it.
struct Placing {
    QuadRow without{}, with{};
};

/// For the squares 2i and 2i + 1, a half each. The five that remain are numbered as in
/// six_lanes.hpp.
inline constexpr auto first_placings = [] {
    std::array<Placing, 3> all{};
    for (unsigned s = 0; s < 6; ++s) {
        for (unsigned five = 0; five < 32; ++five) {
            const unsigned six = (five << (s + 1) | five >> (5 - s)) % 64;
            all[s / 2].without[s % 2 * 32 + five] = static_cast<std::uint8_t>(six);
            all[s / 2].with[s % 2 * 32 + five] = static_cast<std::uint8_t>(six | 1U << s);
        }
    }
    return all;
}();

/// By a set of the five squares: a quarter each for its first, its last, and the first and last of
/// the rest. A small set starts again, and of all five the middle one is left out.
inline constexpr auto second_placings = [] {
    std::array<Placing, 32> all{};
    for (unsigned replies = 1; replies < 32; ++replies) {
        for (unsigned quarter = 0, left = 0; quarter < 4; ++quarter) {
            if (left == 0) left = replies;
            const unsigned square = quarter % 2 == 0 ? left & -left : std::bit_floor(left);
            left -= square;
            for (unsigned four = 0; four < 16; ++four) {
                const unsigned five = four % square + four / square * square * 2;
                const unsigned lane = 16 * quarter + static_cast<unsigned>(subset_lane(four));
                all[replies].without[lane] = static_cast<std::uint8_t>(five);
                all[replies].with[lane] = static_cast<std::uint8_t>(five | square);
            }
        }
    }
    return all;
}();

template <class Wide, class Quad>
class SixSubsets {
public:
    /// `gathered` and `sources` are as Geometry::sources has them. `gifts` are the trait values of
    /// the five, twice over.
    SixSubsets(Quad gathered, const std::uint8_t* sources, std::uint8_t placed, const Row& gifts)
        : gifts_(gifts) {
        const Quad six = gathered.permute(Quad::load(sources));
        for (std::size_t i = 0; i < 3; ++i) {
            const Placing& two = first_placings[i];
            after(six, Quad::load(&two.without), Quad::load(&two.with), Quad::repeat(placed))
                .store(&fives_[2 * i]);
        }
    }

    /// Does one of the replies reach the opponent's goal?
    template <Goal Aim>
    bool is_refuted(unsigned turn, unsigned replies, Statistics& statistics) const {
        const auto [s, gift] = six_lanes::turns[turn];
        const Wide five = Wide::load(&fives_[s]);
        const auto any_of_four = [&](unsigned squares) {
            const Placing& four = second_placings[squares];
            statistics.last_fours += 4;
            return good_gifts<Aim>(after(Quad::join(five, five), Quad::load(&four.without),
                                         Quad::load(&four.with), Quad::repeat(gifts_[gift])),
                                   Quad::repeat(four_from(gift + 1U), four_from(gift + 1U))) != 0;
        };
        return any_of_four(replies) || (replies == 0b11111 && any_of_four(0b00100));
    }

    /// Does some turn withstand all its replies? Most fall to their first, so a pass takes two
    /// turns, and two replies to each. The replies are used up.
    template <Goal Aim>
    bool any_stands(unsigned turns, WideRow& replies, Statistics& statistics) const {
        do {
            const auto a = static_cast<unsigned>(std::countr_zero(turns));
            const auto b = static_cast<unsigned>(31 - std::countl_zero(turns));
            const auto [square_a, gift_a] = six_lanes::turns[a];
            const auto [square_b, gift_b] = six_lanes::turns[b];
            const Placing &for_a = second_placings[replies[a]],
                          &for_b = second_placings[replies[b]];
            const Quad own_half = Quad::repeat(0, 0x2020'2020);
            const Quad fours = after(
                halves(&fives_[square_a], &fives_[square_b]),
                halves(&for_a.without, &for_b.without) | own_half,
                halves(&for_a.with, &for_b.with) | own_half,
                Quad::repeat(four_from(gift_a), four_from(gift_b)).template select<0, 0, 0, 0>());
            statistics.last_fours += 4;
            const std::uint64_t good = good_gifts<Aim>(
                fours, Quad::repeat(four_from(gift_a + 1U), four_from(gift_b + 1U)));

            const unsigned a_falls = (good & 0xffff'ffff) != 0, b_falls = (good >> 32) != 0;
            const std::uint8_t left_a = without_ends[replies[a]], left_b = without_ends[replies[b]];
            if (std::min(a_falls | left_a, b_falls | left_b) == 0) return true;
            replies[a] = left_a;
            replies[b] = left_b;
            turns &= ~(a_falls << a | b_falls << b);
        } while (turns != 0);
        return false;
    }

private:
    /// A set of the five squares, without its first and its last.
    static constexpr auto without_ends = [] {
        std::array<std::uint8_t, 32> left{};
        for (unsigned set = 1; set < 32; ++set)
            left[set] = static_cast<std::uint8_t>(set & (set - 1) & ~std::bit_floor(set));
        return left;
    }();

    static Quad after(Quad before, Quad without, Quad with, Quad values) {
        return before.permute(without) | (before.permute(with) & values);
    }

    static Quad halves(const void* low, const void* high) {
        return Quad::join(Wide::load(low), Wide::load(high));
    }

    [[nodiscard]] std::uint32_t four_from(unsigned gift) const {
        std::uint32_t values = 0;
        std::memcpy(&values, &gifts_[gift], sizeof values);
        return values;
    }

    template <Goal Aim>
    static std::uint64_t good_gifts(Quad fours, Quad pieces) {
        const std::array turned{pieces, pieces.template turned<1>(), pieces.template turned<2>(),
                                pieces.template turned<3>()};
        return LastFour<Quad>::good_gifts(
            LastFour<Quad>::template flaws<Aim>(fours, turned).zeros());
    }

    alignas(64) std::array<WideRow, 6> fives_;  // the subsets after a placement on each square
    const Row& gifts_;
};

}  // namespace quarto::search
