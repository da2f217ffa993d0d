// Games played to their end from one position, as a Monte Carlo search wants them.
#pragma once

#include "play/opponent.hpp"
#include "play/results.hpp"

namespace quarto {

/// Adds games, with both sides at this strength, until there are `wanted` or the control stops.
/// The results are those of the player to act.
/// Each game has its own stream of the seed, so a call that goes on after a stop gives the same.
void add_playouts(const Solver& solver, const Position& position, Strength strength,
                  std::uint64_t seed, std::uint64_t wanted, Control& control, Results& counts);

}  // namespace quarto
