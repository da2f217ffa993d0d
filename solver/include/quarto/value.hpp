#pragma once

#include <compare>
#include <cstdint>
#include <optional>

namespace quarto {

enum class Outcome : std::int8_t { loss = -1, draw = 0, win = 1 };

/// The result of perfect play for the player to act. The better value compares greater.
struct Value {
    Outcome outcome = Outcome::draw;
    /// Placements to the end, the winning one included. A draw has none, nor has a weak solution.
    std::optional<int> distance;

    bool operator==(const Value&) const = default;
    std::strong_ordering operator<=>(const Value& other) const {
        if (outcome != other.outcome) return outcome <=> other.outcome;
        const int mine = distance.value_or(-1);
        const int theirs = other.distance.value_or(-1);
        return outcome == Outcome::win ? theirs <=> mine : mine <=> theirs;
    }

    /// The same result as the other player sees it.
    Value operator-() const { return {static_cast<Outcome>(-static_cast<int>(outcome)), distance}; }
};

/// What has been proven about a value: it lies between these two, inclusive.
struct Bounds {
    Value lower;
    Value upper;

    /// The value, if the bounds have met.
    [[nodiscard]] std::optional<Value> exact() const {
        return lower == upper ? std::optional(lower) : std::nullopt;
    }
    bool operator==(const Bounds&) const = default;
};

}  // namespace quarto
