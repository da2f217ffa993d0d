// The one table of what is answered at each path, over HTTP and in the page's worker.
// A new answer is a function in answers.hpp and a row in routes.cpp.
#pragma once

#include "api/request_context.hpp"

namespace quarto::api {

std::vector<std::string_view> web_paths();

/// From any thread. Bad input gets status 400, and a failure 500.
Response respond(const Request& request, SolverPool& solvers);
/// Status 405, for a path that takes only the `right` method.
Response wrong_method(std::string_view path, std::string_view right);

/// {"error": message}
Response refusal(int status, std::string_view message);

}  // namespace quarto::api
