#include "game/families.hpp"

#include <bit>

namespace quarto {

std::vector<SquareSet> Family::lines() const {
    std::vector<SquareSet> found;
    for (const unsigned shape : shapes) {
        if (shape == 0) continue;
        const unsigned columns = (shape | shape >> 4 | shape >> 8 | shape >> 12) & 15;
        for (unsigned down = 0; std::bit_width(shape << 4 * down) <= 16; ++down) {
            for (unsigned right = 0; columns << right <= 15; ++right) {
                found.emplace_back(shape << (4 * down + right));
            }
        }
    }
    return found;
}

}  // namespace quarto
