// Times that hold still from one run to the next.
#pragma once

#include <functional>
#include <utility>

namespace quarto::cli::bench {

/// In seconds.
struct Times {
    double wall = 0;
    double cpu = 0;
};

using TimedJob = std::function<Times()>;

/// Runs the jobs in turn, so that a busy machine slows both, and gives the median times of each.
/// A job is repeated until it has taken half a second in all, or has run 25 times.
std::pair<Times, Times> time_in_turn(const TimedJob& first, const TimedJob& second);

/// The processor time of all the children that have been waited for, and of theirs.
double childrens_cpu_seconds();

}  // namespace quarto::cli::bench
