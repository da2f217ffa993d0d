// Decisions, counted by their verdict and by the phase of the game.
#pragma once

#include <array>
#include <string_view>

#include "explain/review.hpp"

namespace quarto {

/// A range of numbers, with its name.
struct Band {
    std::string_view name;
    int fewest;
    int most;
};

/// By the pieces on the board before a decision.
inline constexpr std::array<Band, 3> phases{{{"early", 0, 5}, {"middle", 6, 10}, {"late", 11, 15}}};

/// The index of the band that a number is in. The last also takes those beyond it.
constexpr std::size_t band_index(const std::array<Band, 3>& bands, int number) {
    std::size_t index = 0;
    while (index + 1 < bands.size() && number > bands[index].most) ++index;
    return index;
}

/// Each placement and each gift is a decision.
struct Tally {
    int decisions = 0;
    int inaccuracies = 0;
    int blunders = 0;

    /// Requires a decision.
    [[nodiscard]] double blunder_rate() const { return 1.0 * blunders / decisions; }
};

/// One for each phase, and then one for the whole game.
template <class T>
using ByPhase = std::array<T, phases.size() + 1>;

struct Grades {
    ByPhase<Tally> tallies{};

    void add(const Position& before, Verdict verdict) {
        for (Tally* tally : {&tallies[band_index(phases, before.placed())], &tallies.back()}) {
            ++tally->decisions;
            if (verdict == Verdict::inaccuracy) ++tally->inaccuracies;
            if (verdict == Verdict::blunder) ++tally->blunders;
        }
    }
};

}  // namespace quarto
