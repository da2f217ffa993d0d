// Elo ratings from the points that players have taken from one another.
//
// The model is Bradley and Terry's: a lead of 400 means ten points for each one of the other's, and
// a draw is half a win. A weak prior, normal with a deviation of 1,000, keeps a clean sweep finite.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "contest/interval.hpp"

namespace quarto {

/// The games of two players, whose points for the first are the hits.
struct Meeting {
    std::array<std::size_t, 2> players;
    Evidence points{};
};

struct Rating {
    double elo;         ///< the ratings' mean is 0
    Interval interval;  ///< at 95%, beside that mean
};

/// Of the players from 0 to `count` - 1. Each meeting must have a game. An interval is Wilson's in
/// spirit: it ends where the points taken would be too many deviations from those expected. So it
/// is lopsided where the score is.
std::vector<Rating> rate(std::size_t count, std::span<const Meeting> meetings);

}  // namespace quarto
