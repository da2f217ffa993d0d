// Games, counted by how they ended for one player.
#pragma once

#include <cstdint>

#include "game/game.hpp"
#include "quarto/value.hpp"

namespace quarto {

/// Requires a game that has ended.
constexpr Outcome outcome_for(Player player, GameResult result) {
    if (result == GameResult::draw) return Outcome::draw;
    return result == won_by(player) ? Outcome::win : Outcome::loss;
}

struct Results {
    std::uint64_t wins = 0;
    std::uint64_t draws = 0;
    std::uint64_t losses = 0;

    void add(Outcome outcome) {
        ++(outcome == Outcome::win ? wins : outcome == Outcome::draw ? draws : losses);
    }

    [[nodiscard]] std::uint64_t games() const { return wins + draws + losses; }
    /// A draw is half a point.
    [[nodiscard]] double score() const { return static_cast<double>(2 * wins + draws) / 2; }
};

}  // namespace quarto
