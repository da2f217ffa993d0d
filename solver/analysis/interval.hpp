// How far a share that was counted in a sample can be trusted.
#pragma once

#include <cstdint>

namespace quarto {

struct Interval {
    double low;
    double high;
};

/// Wilson's interval at 95%, for the share of independent trials that hit. Requires a trial.
Interval share_interval(std::uint64_t hits, std::uint64_t trials);

}  // namespace quarto
