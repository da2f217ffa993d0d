// All that a front end may ask about one position, found in one go and under one limit.
#pragma once

#include "explain/traps.hpp"
#include "explain/why.hpp"

namespace quarto {

/// Beside the value. The reasons bring the line with them, and the traps bring the moves.
struct Wanted {
    bool line = false;
    bool moves = false;
    bool why = false;
    bool traps = false;
};

/// What was wanted and is missing was cut short, and `result.stopped` says so.
struct Findings {
    Result result;
    std::optional<Why> why{};
    std::optional<std::vector<Traps>> traps{};  ///< of the best moves
};

Findings examine(const Solver& solver, const Position& position, Wanted wanted, const Query& query);

}  // namespace quarto
