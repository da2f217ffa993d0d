// Another solver: a program that reads positions, one to a row, and prints batch rows.
#pragma once

#include "cli/bench/timing.hpp"
#include "quarto/solver.hpp"

namespace quarto::cli::bench {

/// What both solvers say of a position.
struct Answer {
    Position position;
    Value ours;
    std::optional<Value> theirs{};  ///< empty if it gave no row, or "unknown"

    [[nodiscard]] bool is_right() const { return theirs == ours; }
    [[nodiscard]] bool is_wrong() const { return theirs && theirs != ours; }
};

/// With only our side filled in.
std::vector<Answer> own_answers(std::span<const Position> positions, std::span<const Value> values);

/// A program that must answer every position has not done so in time.
class OutOfTime : public ResourceError {
public:
    using ResourceError::ResourceError;
};

struct RivalRun {
    std::vector<Answer> answers;
    Times times;  ///< from the program's start to its last answer
    bool late = false;
};

struct Rival {
    std::string command;
    bool weak = false;     ///< only outcomes are read
    bool inexact = false;  ///< a missing distance is a wrong answer, and no error
    std::optional<double> max_seconds{};

    /// Starts the program once, and fills in what it says, in any order.
    /// Throws ResourceError at a row that cannot be read.
    [[nodiscard]] RivalRun ask(std::vector<Answer> answers) const;

    /// Throws OutOfTime or ResourceError if an answer is missing. `about` is "with 7-8 pieces".
    void require_all(const RivalRun& run, std::string_view about) const;
};

}  // namespace quarto::cli::bench
