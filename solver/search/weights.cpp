#include "search/weights.hpp"

namespace quarto::search {

const Ordering& fitted_ordering(Layout layout) {
    static constexpr std::array by_layout{
#include "../../data/ordering.inc"
    };
    return by_layout.at(static_cast<std::size_t>(layout));
}

}  // namespace quarto::search
