#include "core/scores.hpp"

#include "core/oracle.hpp"

namespace quarto {

ScoreRange evident_score(const Solver& solver, const Position& position) {
    Control no_search({.max_nodes = 0});
    no_search.poll();
    return oracle_of(solver).score(position, no_search);
}

std::vector<std::size_t> first_alike(const Solver& solver, std::span<const Position> positions) {
    return oracle_of(solver).searcher().symmetries().first_alike(positions);
}

std::optional<bool> scores_at_least(const Solver& solver, const Position& position, Score target,
                                    Control& whole) {
    Control part(whole, {});
    return oracle_of(solver).at_least(position, target, part);
}

}  // namespace quarto
