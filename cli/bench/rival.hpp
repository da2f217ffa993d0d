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
    [[nodiscard]] bool is_missing() const { return !theirs; }
};

/// With only our side filled in.
std::vector<Answer> own_answers(std::span<const Position> positions, std::span<const Value> values);

/// A program that must answer every position has not done so in time.
class OutOfTime : public ResourceError {
public:
    using ResourceError::ResourceError;
};

struct RivalRun {
    std::vector<Answer> answers;  ///< in the order in which they were asked
    Times times;                  ///< from the program's start to its last answer
    bool late = false;
    double silence = 0;  ///< the seconds at the end in which no answer came
    /// Its status, if a signal killed it, or if it failed before it had answered all.
    std::optional<int> crash{};

    [[nodiscard]] std::size_t count(bool (Answer::*is_such)() const) const;
};

struct Rival {
    /// Whether to wait for the program to end after its last answer, to see if it crashes then.
    enum class Watch : std::uint8_t { answers, to_the_end };

    std::string command;
    bool weak = false;     ///< only outcomes are read
    bool inexact = false;  ///< a missing distance is a wrong answer, and no error
    std::optional<double> max_seconds{};
    bool quiet = false;  ///< its standard error is not shown

    /// Starts the program once, and fills in what it says, in any order.
    /// Throws ResourceError at a row that cannot be read.
    [[nodiscard]] RivalRun ask(std::vector<Answer> answers, Watch watch = Watch::answers) const;

    /// What went wrong, if it crashed or an answer is missing. `about` is "with 7-8 pieces".
    [[nodiscard]] std::optional<std::string> shortfall(const RivalRun& run,
                                                       std::string_view about) const;
    /// Throws that as OutOfTime or ResourceError.
    void require_all(const RivalRun& run, std::string_view about) const;
};

}  // namespace quarto::cli::bench
