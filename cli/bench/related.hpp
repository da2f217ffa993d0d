// Positions that a solver with a wrong key, or a careless table, takes for one another.
#pragma once

#include "cli/bench/rival.hpp"
#include "cli/bench/suite.hpp"

namespace quarto::cli::bench {

/// Groups around positions of the phase, in the order in which to ask them, with our values. They
/// are half as many as the phase has, or in a small and late phase a few more.
std::vector<Answer> related_positions(const Phase& phase, const Solver& solver, bool weak);

}  // namespace quarto::cli::bench
