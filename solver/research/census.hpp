// How the symmetry classes of one layer divide by value.
#pragma once

#include <map>

#include "base/control.hpp"
#include "quarto/rules.hpp"
#include "quarto/settings.hpp"
#include "research/standing.hpp"

namespace quarto {

struct Census {
    struct Group {
        std::uint64_t classes = 0;
        Position example;  ///< the first in the order of the layer
    };

    /// Best first. A complete line is a win at distance 0.
    std::map<Value, Group, std::greater<>> by_value;

    /// An earlier example stays.
    void add(const Value& value, const Group& more);

    [[nodiscard]] std::uint64_t classes() const;
    [[nodiscard]] StandingCounts counts() const;
};

/// Solves one position of every class of arrangements of so many pieces, with or without one more
/// in hand. Requires `pieces <= table::most_pieces`. Empty if the control stopped first.
std::optional<Census> take_census(const Rules& rules, int pieces, bool with_hand,
                                  const Settings& settings, Control& control);

}  // namespace quarto
