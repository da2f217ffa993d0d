// Elo ratings from the points that players have taken from one another.
//
// The model is Bradley and Terry's: a lead of 400 means ten points for each one of the other's, and
// a draw is half a win. A weak prior, normal with a deviation of 1,000, keeps a clean sweep finite.
#pragma once

#include <vector>

#include "contest/interval.hpp"

namespace quarto {

/// Entry [i][j] has the points that i took from j.
using CrossTable = std::vector<std::vector<double>>;

struct Rating {
    double elo;         ///< the ratings' mean is 0
    Interval interval;  ///< at 95%, beside that mean
};

std::vector<Rating> rate(const CrossTable& points);

}  // namespace quarto
