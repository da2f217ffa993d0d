// Rule sets and positions to test with.
#pragma once

#include <vector>

#include "game/random.hpp"

namespace quarto::test {

/// Three layouts times one to four traits.
inline std::vector<Rules> twelve_games() {
    std::vector<Rules> games;
    for (const Layout layout : {Layout::standard, Layout::squares, Layout::torus}) {
        for (const unsigned traits : {0b1111U, 0b1101U, 0b0110U, 0b1000U}) {
            games.emplace_back(layout, TraitSet(traits));
        }
    }
    return games;
}

/// Pieces anywhere, so lines may stand and the piece in hand may win.
inline Position any_arrangement(int pieces, bool with_hand, Random& random) {
    Position position;
    while (position.placed() < pieces) {
        const Square square = random.pick(position.empty_squares());
        position = position.with(square, random.pick(position.pool()));
    }
    return with_hand && pieces < 16 ? position.give(random.pick(position.pool())) : position;
}

}  // namespace quarto::test
