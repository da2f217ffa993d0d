// What JavaScript can call: the routes of `serve`, and a bare search to measure it by.
#include <emscripten/bind.h>

#include <nlohmann/json.hpp>

#include "api/json.hpp"
#include "api/routes.hpp"
#include "base/settings.hpp"
#include "base/text.hpp"
#include "core/ask.hpp"
#include "quarto/notation.hpp"

namespace quarto {
namespace {

constexpr double seconds_per_request = 10;

/// The parameters are a JSON list of names with their values.
api::Response respond_in_worker(const std::string& method, const std::string& path,
                                const std::string& parameters, const std::string& body) {
    static SolverPool solvers{Settings{}};
    api::Request request{.method = method, .path = path, .body = body};
    for (const Json& pair : Json::parse(parameters))
        request.parameters.emplace(pair.at(0), pair.at(1));
    request.limits.max_seconds = seconds_per_request;
    return api::respond(request, solvers);
}

/// Solves positions, one a line, in order and without tables, as `bench` does. Returns JSON.
std::string search_positions(const std::string& rules, const std::string& positions) {
    const Solver solver(Rules(parse_layout(rules)), {.use_tables = false});
    Json values = Json::array();
    std::uint64_t nodes = 0;
    for (const std::string_view line : split(positions, "\n")) {
        const Result result = solver.evaluate(parse_position(line));
        values.push_back(value_json(result.value));
        nodes += result.statistics.nodes();
    }
    const auto kernel = kernel_names.at(static_cast<std::size_t>(kernel_of(solver)));
    return json_line({{"values", values}, {"nodes", nodes}, {"kernel", kernel}});
}

}  // namespace
}  // namespace quarto

EMSCRIPTEN_BINDINGS(quarto) {
    using quarto::api::Response;
    emscripten::value_object<Response>("Response")
        .field("status", &Response::status)
        .field("text", &Response::body);
    emscripten::function("respond", &quarto::respond_in_worker);
    emscripten::function("search", &quarto::search_positions);
}
