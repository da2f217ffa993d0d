// The routes that answer in JSON.
#pragma once

#include "cli/serve/http.hpp"
#include "cli/serve/solver_cache.hpp"

namespace quarto::cli::answers {

/// {"error": message}
Response error(int status, std::string_view message);

/// The objects of `analyze --json` and `review --json`.
Response analysis(const Request& request, SolverCache& solvers);
Response review(const Request& request, SolverCache& solvers);

/// All that the page shows of a game without a search, so that it need know no rule.
Response view(const Request& request, SolverCache& solvers);
/// The same for the position or record in the body, under the parameters' rules unless it has its
/// own.
Response pasted(const Request& request, SolverCache& solvers);
/// The solver's half-move at a `strength`.
Response move(const Request& request, SolverCache& solvers);
/// A position to win in `goal` placements, or to draw if that is 0.
Response puzzle(const Request& request, SolverCache& solvers);

}  // namespace quarto::cli::answers
