// Nodes like those that a search meets, with the measured cost of their moves.
#pragma once

#include "bench/fit/ranking.hpp"
#include "game/random.hpp"
#include "search/kernel.hpp"

namespace quarto::fit {

/// What is being ordered: squares at a glance, or placements with their gifts.
enum class Choice : std::uint8_t { square, turn };

/// The weights of squares come first, and those of turns from here on.
inline constexpr std::size_t first_of_turn = offsetof(search::Weights, board_gifts);

class Sampler {
public:
    /// Searches use `ordering` as it is at the time.
    Sampler(const Rules& rules, const search::Ordering& ordering, std::uint64_t seed);

    /// Nodes with this many empty squares and this target, until the budget of nodes is spent.
    std::vector<Sample> collect(Choice choice, int empty, Score target, std::uint64_t budget);

private:
    /// The positions after each safe move, cheapest first by the present ordering.
    [[nodiscard]] std::vector<Position> turns(const Position& position, Score target) const;
    std::optional<Position> walk_to(int empty, Score target);
    Sample measure(Choice choice, const Position& position, Score target);
    /// Whether the position reaches the target, and the nodes that showed it.
    std::pair<bool, float> prove(const Position& position, Score target);

    Rules rules_;
    search::Geometry geometry_;
    Symmetries symmetries_;
    const search::Ordering& ordering_;
    search::TranspositionTable untouched_{0};  // for positions too late to use one
    Random random_;
    std::uint64_t spent_ = 0;
};

}  // namespace quarto::fit
