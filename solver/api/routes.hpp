// What is answered at each path. docs/web.md lists them.
#pragma once

#include "api/request.hpp"
#include "core/solver_pool.hpp"

namespace quarto::api {

/// From any thread. Bad input gets status 400, and a failure 500.
Response respond(const Request& request, SolverPool& solvers);
/// {"error": message}
Response refusal(int status, std::string_view message);

}  // namespace quarto::api
