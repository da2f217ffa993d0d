// How far a share that was counted in a sample can be trusted.
#pragma once

#include <cstdint>

namespace quarto {

/// The standard deviations either side of the mean that hold 95%.
inline constexpr double normal_95 = 1.959964;

struct Interval {
    double low;
    double high;
};

/// Wilson's interval at 95%, for the share of independent trials that hit. Requires a trial.
Interval share_interval(std::uint64_t hits, std::uint64_t trials);

/// The same for the share of the points in so many games. Draws, which are half points, make it
/// somewhat wide.
Interval points_interval(double points, std::uint64_t games);

}  // namespace quarto
