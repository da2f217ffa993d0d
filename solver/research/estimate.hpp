// How the arrangements of one layer divide by value, from a uniform sample of them.
//
// The census counts each symmetry class once, and this counts each arrangement. Their shares differ
// where many arrangements are symmetric, which is early in the game.
#pragma once

#include "base/control.hpp"
#include "quarto/rules.hpp"
#include "quarto/settings.hpp"
#include "research/standing.hpp"

namespace quarto {

struct EstimateRequest {
    int pieces = 0;
    bool with_hand = false;
    std::uint64_t samples = 0;
    std::uint64_t seed = 0;
};

/// The counts depend on the request alone, not on the threads. Empty if the control stopped first.
std::optional<StandingCounts> estimate_layer(const Rules& rules, const EstimateRequest& request,
                                             const Settings& settings, Control& control);

}  // namespace quarto
