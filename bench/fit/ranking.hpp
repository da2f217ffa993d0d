// Fits a linear ranking that makes the expected cost of finding a successful move least.
//
// Let moves be drawn without replacement, each with a chance in proportion to its rate
// r = exp(-weights . features), until one succeeds, and let S be the sum of the successes' rates.
// A success is then tried with probability r / S, and a failure with r / (r + S). That makes the
// expected cost a smooth function of the weights, which Adam descends.
#pragma once

#include <array>
#include <vector>

#include "search/weights.hpp"

namespace quarto::fit {

/// One number for each entry of search::Weights.
using Vector = std::array<float, sizeof(search::Weights)>;

struct Candidate {
    Vector features;
    float cost;
    bool succeeds;
};

/// The moves of one node, of which at least one succeeds.
using Sample = std::vector<Candidate>;

float dot(const Vector& a, const Vector& b);

/// Starts from `prior`, and stays near it where the samples say little.
Vector fit_ranking(const std::vector<Sample>& samples, const Vector& prior);

}  // namespace quarto::fit
