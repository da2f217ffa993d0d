// One puzzle, put to the person at the terminal.
#pragma once

#include "cli/terminal/prompt.hpp"
#include "explain/puzzle.hpp"

namespace quarto::cli {

enum class Attempt : std::uint8_t { unaided, helped, skipped, quit };

/// A win is played to its end against the best defence, and a draw takes one whole turn. A wrong
/// answer is refuted, and asked for again.
Attempt pose(const Solver& solver, const Puzzle& puzzle, Prompt& prompt);

}  // namespace quarto::cli
