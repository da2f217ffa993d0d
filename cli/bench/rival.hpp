// Another solver's run through a phase of the benchmark.
#pragma once

#include "cli/bench/suite.hpp"
#include "quarto/error.hpp"

namespace quarto::cli {

struct Marking {
    bool weak = false;                  ///< only outcomes count
    bool inexact = false;               ///< wrong and missing answers are counted, and are no error
    std::optional<double> max_seconds;  ///< for each run of the program
};

/// A program that must answer every position has not done so in time.
class OutOfTime : public ResourceError {
public:
    using ResourceError::ResourceError;
};

struct Marks {
    std::size_t right = 0;
    std::size_t wrong = 0;
    double seconds = 0;  ///< from the program's start to its last answer
};

/// Gives a program the positions, and holds its batch rows, in any order, against the values.
/// Throws ResourceError if a line is no answer to one of them, or falls short of the marking.
Marks mark_program(const std::string& command, const SuitePhase& phase,
                   const std::vector<Value>& values, Marking marking);

/// From the program's start to its answer for one late position: the least of a few runs.
double startup_seconds(const std::string& command, const Rules& rules, Marking marking);

}  // namespace quarto::cli
