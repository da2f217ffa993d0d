// What the server answers at each path. docs/web.md lists them.
#pragma once

#include "cli/serve/http.hpp"
#include "cli/serve/solver_cache.hpp"

namespace quarto::cli {

Response respond(const Request& request, SolverCache& solvers);

}  // namespace quarto::cli
