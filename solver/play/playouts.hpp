// Games played to their end from one position, as a Monte Carlo search wants them.
#pragma once

#include "play/opponent.hpp"

namespace quarto {

/// For the player to act.
struct PlayoutCounts {
    std::uint64_t wins = 0;
    std::uint64_t draws = 0;
    std::uint64_t losses = 0;

    [[nodiscard]] std::uint64_t total() const { return wins + draws + losses; }
};

/// Adds games, with both sides at this strength, until there are `wanted` or the control stops.
/// Each game has its own stream of the seed, so a call that goes on after a stop gives the same.
void add_playouts(const Solver& solver, const Position& position, Strength strength,
                  std::uint64_t seed, std::uint64_t wanted, Control& control,
                  PlayoutCounts& counts);

}  // namespace quarto
