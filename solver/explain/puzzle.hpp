// Positions in which one move, up to symmetry, wins or draws and every other does not.
#pragma once

#include <string>

#include "game/random.hpp"
#include "quarto/solver.hpp"

namespace quarto {

inline constexpr int longest_puzzle = 9;

struct Puzzle {
    Position position;
    Value value;
    std::vector<Move> solutions;  ///< images of one another under the position's symmetries
};

/// Searches random games. The goal is a draw, `Value{}`, or a win in 1 to `longest_puzzle`
/// placements: an odd number begins with a placement and an even one with a gift.
/// The query's limits hold for the whole search, and the result is empty if one stops it.
/// Throws InputError for another goal, or if such positions are too rare under the rules.
std::optional<Puzzle> make_puzzle(const Solver& solver, const Value& goal, Random& random,
                                  const Query& query = {});

/// "Place the piece in hand and win in 3 placements."
std::string describe_task(const Puzzle& puzzle);

}  // namespace quarto
