#include "search/weights.hpp"

namespace quarto::search {

const Ordering& fitted_ordering(Layout) {
    static const Ordering ordering = [] {
        Ordering o{};
        for (auto& w : o.weights) {
            for (int i = 0; i < 16; ++i) w.square_gifts[i] = 4 * i;
            for (int i = 0; i < 5; ++i)
                w.square_matches[5 + i] = -2 * i, w.square_matches[10 + i] = -i;
            w.gift_breadth[0] = 32;
        }
        return o;
    }();
    return ordering;
}

}  // namespace quarto::search
