// The one table of what is answered at each path: over HTTP, in the page's worker and for Python.
// A new answer is a function in answers.hpp and a row in routes.cpp.
#pragma once

#include "api/request_context.hpp"
#include "core/solver_pool.hpp"

namespace quarto::api {

/// Those that the web may ask for.
std::vector<std::string_view> web_paths();

/// From any thread. Throws InputError, worded for the client.
Response answer(const Request& request, const Means& means);

/// The same, where bad input gets status 400, and a failure 500.
Response respond(const Request& request, SolverPool& solvers);
/// Status 405, for a path that takes only the `right` method.
Response wrong_method(std::string_view path, std::string_view right);

/// {"error": message}
Response refusal(int status, std::string_view message);

}  // namespace quarto::api
