// A score is a value as one integer that stays the same through perfect play.
//
// A win scores the number of squares that are empty just before the winning placement (1 to 16),
// a loss the negative of that, and a draw 0. A placement keeps the sign; a gift flips it.
#pragma once

#include <optional>

#include "quarto/position.hpp"
#include "quarto/value.hpp"

namespace quarto {

using Score = int;

/// The scores still possible, inclusive.
struct ScoreRange {
    Score lower;
    Score upper;

    [[nodiscard]] constexpr bool exact() const { return lower == upper; }
    /// Is the score at least `target`? Empty if the range leaves that open.
    [[nodiscard]] constexpr std::optional<bool> at_least(Score target) const {
        if (lower < target && target <= upper) return std::nullopt;
        return lower >= target;
    }
    constexpr bool operator==(const ScoreRange&) const = default;
};

/// The score of the player who may call a line.
constexpr Score call_score(const Position& position) { return position.empty_squares().size() + 1; }

/// Whether the player to act can have this score. The players place in turn, so each wins only
/// with every second placement.
constexpr bool is_possible(Score score, const Position& position) {
    const bool places_next = position.hand().has_value();
    const bool wins_on_even = (position.empty_squares().size() % 2 == 0) == places_next;
    return score == 0 || (score % 2 == 0) == (wins_on_even == (score > 0));
}

/// The value of a score, counted from a position with this many empty squares.
constexpr Value to_value(Score score, int empty_squares) {
    if (score == 0) return {};
    return {score > 0 ? Outcome::win : Outcome::loss,
            empty_squares + 1 - (score > 0 ? score : -score)};
}

/// The inverse of `to_value`. Requires a distance unless the value is a draw.
constexpr Score to_score(const Value& value, int empty_squares) {
    return static_cast<int>(value.outcome) * (empty_squares + 1 - value.distance.value_or(0));
}

}  // namespace quarto
