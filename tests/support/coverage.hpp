// The test of a 95% interval: over many seeds it holds the true value 92 to 98% of the time.
#pragma once

#include <algorithm>
#include <vector>

#include "contest/interval.hpp"
#include "tests/support/check.hpp"

namespace quarto::test {

inline void check_coverage(const std::vector<Interval>& intervals, double truth) {
    const auto held = std::ranges::count_if(intervals, [&](const Interval& interval) {
        return interval.low <= truth && truth <= interval.high;
    });
    const double percent =
        100.0 * static_cast<double>(held) / static_cast<double>(intervals.size());
    CAPTURE(truth);
    CHECK(percent >= 92);
    CHECK(percent <= 98);
}

}  // namespace quarto::test
