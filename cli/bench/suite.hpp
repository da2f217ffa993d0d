// The benchmark's positions, and the solver's run through them.
#pragma once

#include <string>
#include <vector>

#include "quarto/solver.hpp"
#include "readers/options.hpp"

namespace quarto::cli {

struct SuitePhase {
    std::string pieces;  ///< such as "7-8"
    std::vector<Position> positions;
};

/// Seeded random positions, the same on every machine; half have a piece in hand.
/// `percent` scales their number.
std::vector<SuitePhase> make_suite(const Rules& rules, std::uint64_t percent);

/// The first position of the last phase, which takes next to no time.
Position late_position(const Rules& rules);

/// The positions of a file such as batch reads, a phase for each number of pieces.
/// Throws InputError at a row that is bad, or that plain text would not pass on as it is meant.
std::vector<SuitePhase> read_suite(const std::string& path, const Rules& rules,
                                   InputOptions options);

struct PhaseRun {
    std::vector<Value> values;
    std::uint64_t nodes = 0;
    double seconds = 0;
};

/// Solves the positions side by side, as batch does, with a new solver. Empty after Ctrl-C.
std::optional<PhaseRun> run_phase(const Rules& rules, const Settings& settings,
                                  const SuitePhase& phase, bool weak);

}  // namespace quarto::cli
