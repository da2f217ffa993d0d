// One puzzle, put to the person at the terminal.
#pragma once

#include "cli/terminal/prompt.hpp"
#include "explain/puzzle.hpp"

namespace quarto::cli {

enum class Attempt : std::uint8_t { unaided, helped, skipped, quit };

/// Asks until the answer is right, and explains each that is wrong.
Attempt pose(const Solver& solver, const Puzzle& puzzle, Prompt& prompt);

}  // namespace quarto::cli
