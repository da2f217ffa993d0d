#include "analysis/interval.hpp"

#include <cmath>

namespace quarto {

Interval share_interval(std::uint64_t hits, std::uint64_t trials) {
    constexpr double z = 1.959964;
    const auto count = static_cast<double>(hits);
    const auto all = static_cast<double>(trials);
    const double centre = count + z * z / 2;
    const double spread = z * std::sqrt(count * (1 - count / all) + z * z / 4);
    const double weight = all + z * z;
    return {hits == 0 ? 0 : (centre - spread) / weight,
            hits == trials ? 1 : (centre + spread) / weight};
}

}  // namespace quarto
