// The five kinds into which a census or an estimate sorts positions, for the player to act.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "quarto/value.hpp"

namespace quarto {

enum class Standing : std::uint8_t {
    complete,   ///< a line stands, and can be called
    immediate,  ///< the piece in hand completes one
    win,        ///< any later win
    draw,
    loss,
};

inline constexpr std::array all_standings{Standing::complete, Standing::immediate, Standing::win,
                                          Standing::draw, Standing::loss};

constexpr std::string_view standing_name(Standing standing) {
    constexpr std::array<std::string_view, all_standings.size()> words{"complete", "immediate",
                                                                       "win", "draw", "loss"};
    return words.at(static_cast<std::size_t>(standing));
}

/// A win without a distance counts as a later one.
constexpr Standing standing_of(const Value& value) {
    if (value.outcome == Outcome::draw) return Standing::draw;
    if (value.outcome == Outcome::loss) return Standing::loss;
    if (value.distance == 0) return Standing::complete;
    return value.distance == 1 ? Standing::immediate : Standing::win;
}

class StandingCounts {
public:
    std::uint64_t& operator[](Standing standing) {
        return counts_[static_cast<std::size_t>(standing)];
    }
    std::uint64_t operator[](Standing standing) const {
        return counts_[static_cast<std::size_t>(standing)];
    }
    bool operator==(const StandingCounts&) const = default;

private:
    std::array<std::uint64_t, all_standings.size()> counts_{};
};

}  // namespace quarto
