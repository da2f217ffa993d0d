// The weights by which turns are ordered. They change the work, never the answer.
//
// The turn to try first is the one that settles the question soonest. That is seldom the safest
// one: it leaves the opponent few turns to refute. A turn's cost is the sum of one entry for the
// placement and one for each square on which the opponent could reply. bench/fit fits the entries.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "game/score.hpp"
#include "quarto/rules.hpp"

namespace quarto::search {

struct Weights {
    using Table = std::array<std::uint8_t, 16>;

    /// No entry is greater, so that the cost of a turn with five replies fits a byte.
    static constexpr int most = 50;

    /// For a square at a glance, by the number of gifts that are safe after the placement.
    Table squares;
    /// The same as part of a turn.
    Table gifts;
    /// By the number of gifts that the opponent would have. Entry 0 is 0 and no other is, so a turn
    /// that leaves the opponent nothing shows by a sum of 0.
    Table replies;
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

/// Other lines take the weights of the layout that has about as many.
const Ordering& fitted_ordering(const Rules& rules);

}  // namespace quarto::search
