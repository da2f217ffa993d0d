// What the reviews of several games say about each player.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "contest/grades.hpp"
#include "explain/review.hpp"
#include "play/results.hpp"

namespace quarto {

struct PlayerSummary {
    std::string name;
    Results results{};
    int unfinished = 0;
    int unknown = 0;  ///< moves that a limit left without a verdict; no tally counts them
    Grades grades{};
};

struct ReviewSummary {
    int games = 0;
    std::vector<PlayerSummary> players;  ///< in order of appearance

    /// A player whom the record does not name is "first" or "second".
    void add(const Game& game, const Review& review);
};

}  // namespace quarto
