// What the reviews of several games say about each player.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "contest/grades.hpp"
#include "explain/review.hpp"
#include "play/results.hpp"

namespace quarto {

/// A count for each pattern.
using PatternCounts = std::array<int, all_patterns.size()>;

struct PlayerSummary {
    std::string name;
    Results results{};
    int unfinished = 0;
    int unknown = 0;  ///< moves that a limit left without a verdict; no tally counts them
    Grades grades{};
    PatternCounts fell_for{};  ///< by a blunder
    PatternCounts missed{};    ///< likewise
    int gave_a_win = 0;        ///< blunders that hand over a piece that wins at once
    int missed_a_win = 0;      ///< and those that pass over a win at once, or its call
};

struct ReviewSummary {
    int games = 0;
    std::vector<PlayerSummary> players;  ///< in order of appearance

    /// A player whom the record does not name is "first" or "second".
    void add(const Game& game, const Review& review);
};

}  // namespace quarto
