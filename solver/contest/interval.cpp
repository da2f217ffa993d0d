#include "contest/interval.hpp"

#include <cmath>

namespace quarto {

Interval share_interval(std::uint64_t hits, std::uint64_t trials) {
    return points_interval(static_cast<double>(hits), trials);
}

Interval points_interval(double points, std::uint64_t games) {
    constexpr double z = normal_95;
    const auto all = static_cast<double>(games);
    const double centre = points + z * z / 2;
    const double spread = z * std::sqrt(points * (1 - points / all) + z * z / 4);
    const double weight = all + z * z;
    return {points <= 0 ? 0 : (centre - spread) / weight,
            points >= all ? 1 : (centre + spread) / weight};
}

}  // namespace quarto
