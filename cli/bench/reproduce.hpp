// Faults that no single wrong value shows: the rows that bring each back, in a fresh process.
#pragma once

#include "cli/bench/causes.hpp"

namespace quarto::cli::bench {

/// Of the answers of one run: the one with this index is wrong, but is right when asked alone.
Cause state_cause(const Rival& rival, std::span<const Answer> answers, std::size_t index);

/// Of a run that crashed.
Cause crash_cause(const Rival& rival, const RivalRun& run);

/// Of a run that was late. Empty if the solver seems merely slow.
std::optional<Cause> hang_cause(const Rival& rival, const RivalRun& run);

}  // namespace quarto::cli::bench
