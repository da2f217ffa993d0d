// Nodes like those that a search meets, with the measured cost of their turns.
#pragma once

#include "bench/fit/ranking.hpp"
#include "bench/probe.hpp"
#include "game/random.hpp"

namespace quarto::fit {

class Sampler {
public:
    /// Searches use `ordering` as it is at the time.
    Sampler(const Rules& rules, const search::Ordering& ordering, std::uint64_t seed);

    /// Nodes with this many empty squares and this target, until the budget of nodes is spent.
    std::vector<Sample> collect(int empty, Score target, std::uint64_t budget);

private:
    std::optional<Position> walk_to(int empty, Score target);
    Sample measure(const Position& position, Score target);

    Rules rules_;
    Probe probe_;
    Random random_;
    std::vector<bool> decided_;  // whether each of some random positions is won or lost
};

}  // namespace quarto::fit
