// The solver as the layers above it call it: many questions under one control.
#pragma once

#include <span>

#include "platform/workers.hpp"
#include "quarto/solver.hpp"

namespace quarto {

/// What is wanted besides the value.
struct Question {
    bool weak = false;
    bool line = false;
    bool moves = false;
};

/// Any number of threads may ask under one control. The result has no `seconds`: for the value of a
/// late position under no limit, no clock is read and nothing is allocated.
Result ask(const Solver& solver, const Position& position, Question question, Control& whole);

/// Asks side by side, and hands `take` each index and result on the thread that found it. On one
/// thread they come in order. Returns false if the control stopped first.
bool ask_many(const Solver& solver, std::span<const Position> positions, Question question,
              Control& whole, const std::function<void(std::size_t, const Result&)>& take);

const Workers& workers_of(const Solver& solver);
/// Never `automatic`.
Kernel kernel_of(const Solver& solver);

}  // namespace quarto
