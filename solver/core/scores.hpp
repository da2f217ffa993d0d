// Single questions about a score, for those who need less than a value. Complete lines count as
// void. Any number of threads may ask under one control.
#pragma once

#include "base/control.hpp"
#include "game/score.hpp"
#include "quarto/solver.hpp"

namespace quarto {

/// What is known without a search: the score itself if a table holds it.
ScoreRange evident_score(const Solver& solver, const Position& position);

/// As Symmetries::first_alike.
std::vector<std::size_t> first_alike(const Solver& solver, std::span<const Position> positions);

/// Empty if the control stopped first.
std::optional<bool> scores_at_least(const Solver& solver, const Position& position, Score target,
                                    Control& whole);

}  // namespace quarto
