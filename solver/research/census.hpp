// How the symmetry classes of one layer divide by value.
#pragma once

#include <map>

#include "base/control.hpp"
#include "quarto/rules.hpp"
#include "quarto/settings.hpp"
#include "quarto/value.hpp"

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
    [[nodiscard]] std::uint64_t complete() const { return count(Outcome::win, 0, 0); }
    [[nodiscard]] std::uint64_t immediate() const { return count(Outcome::win, 1, 1); }
    /// The wins that are neither of those.
    [[nodiscard]] std::uint64_t wins() const { return count(Outcome::win, 2, 16); }
    [[nodiscard]] std::uint64_t draws() const { return count(Outcome::draw, 0, 0); }
    [[nodiscard]] std::uint64_t losses() const { return count(Outcome::loss, 1, 16); }

private:
    [[nodiscard]] std::uint64_t count(Outcome outcome, int nearest, int farthest) const;
};

/// Solves one position of every class of arrangements of so many pieces, with or without one more
/// in hand. Requires `pieces <= table::most_pieces`. Empty if the control stopped first.
std::optional<Census> take_census(const Rules& rules, int pieces, bool with_hand,
                                  const Settings& settings, Control& control);

}  // namespace quarto
