// Decisions by phase and in all, as a match and a summary of reviews both give them.
#pragma once

#include <span>
#include <string>

#include "api/json.hpp"
#include "contest/grades.hpp"

namespace quarto {

using PhaseTallies = std::span<const Tally, phases.size()>;

/// Whether a blunder rate comes with its interval.
enum class Rates { bare, with_interval };

/// [low, high]
Json interval_json(Interval interval);

/// A table with its heading.
std::string tallies_text(PhaseTallies by_phase, const Tally& overall, Rates rates);
Json tallies_json(PhaseTallies by_phase, const Tally& overall, Rates rates);

}  // namespace quarto
