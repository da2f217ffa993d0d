// Which of the best turns is the likeliest to draw a losing reply from a player who looks only a
// few placements ahead.
//
// Solving every reply to every turn (traps.hpp) takes seconds early in the game. Here the tables
// give a shortlist, and a fixed number of replies is solved: an equal share for each turn, then
// again for the better half, and so on. No choice depends on time or nodes, so a seed repeats it.
#pragma once

#include "game/random.hpp"
#include "play/turn_scores.hpp"

namespace quarto {

/// One of the turns that reach `score`, which `scores` must have secured. If the control stops, it
/// is the best found by then.
Turn most_luring_turn(const Solver& solver, TurnScores& scores, Score score, Random& random,
                      Control& control);

}  // namespace quarto
