// The weights by which moves are ordered. They change the work, never the answer.
//
// A move's cost is a sum of table entries; the cheapest is tried first. A line indexes a table by
// 5 * (empty squares - 1) + a number of trait values. bench/fit fits the tables.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "game/score.hpp"
#include "quarto/rules.hpp"

namespace quarto::search {

struct Weights {
    using Table = std::array<std::int8_t, 16>;

    // For a square at a glance, from the lines through it.
    Table square_gifts;    ///< by the number of safe gifts that it leaves
    Table square_lines;    ///< by the values that the line shares
    Table square_matches;  ///< by those of them that the piece has

    // For a placement and a gift together, from the board that the opponent gets.
    Table board_gifts;   ///< by the number of safe gifts
    Table board_lines;   ///< by the values that each line shares
    Table gift_matches;  ///< by those of them that the gift has
    Table gift_replies;  ///< by the opponent's number of safe gifts after each square
    Table gift_breadth;  ///< entry 0 multiplies the logarithm of their total
};

/// The weights of one layout: for the defender, then the attacker, by empty squares before placing.
struct Ordering {
    static constexpr int fewest_empty = 6;
    static constexpr int most_empty = 12;

    std::array<Weights, std::size_t{2} * (most_empty - fewest_empty + 1)> weights;

    /// Earlier positions share the weights of the last two levels, by parity.
    static constexpr std::size_t index(int empty, Score target) {
        const int level = empty > most_empty ? most_empty - (empty - most_empty) % 2
                                             : std::max(empty, fewest_empty);
        return 2 * static_cast<std::size_t>(level - fewest_empty) + (target > 0 ? 1 : 0);
    }
    [[nodiscard]] const Weights& at(int empty, Score target) const {
        return weights[index(empty, target)];
    }
};

const Ordering& fitted_ordering(Layout layout);

/// 16 * log2(n), linear between powers of two.
inline constexpr auto log2_sixteenths = [] {
    std::array<std::uint8_t, 256> table{};
    for (unsigned n = 1; n < table.size(); ++n) {
        const auto whole = static_cast<unsigned>(std::bit_width(n)) - 1;
        table[n] = static_cast<std::uint8_t>(16 * whole + (16 * n >> whole) - 16);
    }
    return table;
}();

}  // namespace quarto::search
