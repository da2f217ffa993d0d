// Rule sets to test with, and the random positions of game/.
#pragma once

#include <vector>

#include "game/random.hpp"
#include "play/opponent.hpp"

namespace quarto::test {

/// The first half-move of the solver's turn.
inline Move choose_move(const Solver& solver, const Position& position, Strength strength,
                        Random& random, const Query& query = {}) {
    Control control(query);
    return choose_turn(solver, position, strength, random, control).first;
}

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

}  // namespace quarto::test
