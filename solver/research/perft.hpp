#pragma once

#include "quarto/solver.hpp"

namespace quarto {

/// The number of sequences of exactly this many half-moves, each a gift or a placement. A
/// placement that completes a line ends the game; the call is not counted. Empty if the query
/// stopped it. Throws ResourceError if the number does not fit 64 bits.
std::optional<std::uint64_t> perft(const Rules& rules, const Position& position, int half_moves,
                                   const Query& query = {});

}  // namespace quarto
