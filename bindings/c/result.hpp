// A question's way from C to the solver, and back.
#pragma once

#include "c/handle.hpp"

namespace quarto {

using SolverQuestion = Result (Solver::*)(const Position&, const Query&) const;

/// To unknown values: zeros would read as a draw.
void clear(quarto_result& result);

/// Fills a cleared result, and returns the status. Throws InputError.
int answer(SolverQuestion question, const quarto_solver& solver, const Position& position,
           const quarto_query* query, quarto_result& out);

/// Throws InputError.
Query from_c(const quarto_solver& solver, const quarto_query* given);

}  // namespace quarto
