#include "search/weights.hpp"

namespace quarto::search {
namespace {

/// The search is exact only with weights that keep to what weights.hpp says of them.
constexpr bool is_sound(const Weights& weights) {
    return weights.replies[0] == 0 && std::ranges::count(weights.replies, 0) == 1 &&
           std::ranges::max(weights.replies) <= Weights::most &&
           std::ranges::max(weights.gifts) <= Weights::most;
}

}  // namespace

const Ordering& fitted_ordering(const Rules& rules) {
    static constexpr std::array by_layout{
#include "../../data/ordering.inc"
    };
    static_assert(std::ranges::all_of(by_layout, [](const Ordering& ordering) {
        return std::ranges::all_of(ordering.weights, is_sound);
    }));
    return by_layout[rules.lines().size() < 15 ? 0 : rules.lines().size() < 26 ? 1 : 2];
}

}  // namespace quarto::search
