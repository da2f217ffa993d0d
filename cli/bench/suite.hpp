// The benchmark's positions, and the solver's run through them.
#pragma once

#include <string>
#include <vector>

#include "quarto/solver.hpp"

namespace quarto::cli {

struct SuitePhase {
    std::string pieces;  ///< such as "7-8"
    std::vector<Position> positions;
};

/// Seeded random positions, the same on every machine; half have a piece in hand.
/// `percent` scales their number.
std::vector<SuitePhase> make_suite(const Rules& rules, std::uint64_t percent);

struct PhaseRun {
    std::vector<Value> values;
    std::uint64_t nodes = 0;
    double seconds = 0;
};

/// Solves the positions side by side, as batch does, with a new solver. Empty after Ctrl-C.
std::optional<PhaseRun> run_phase(const Rules& rules, const Settings& settings,
                                  const SuitePhase& phase);

/// Runs a program on the positions, and returns the seconds from its start to its last answer.
/// Throws ResourceError unless it gives just these values.
double time_program(const std::string& command, const SuitePhase& phase,
                    const std::vector<Value>& values);

}  // namespace quarto::cli
