#include "api/routes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "api/answers.hpp"
#include "api/svg.hpp"
#include "api/wording.hpp"
#include "base/text.hpp"

namespace quarto::api {
namespace {

struct Route {
    std::string_view path;
    Response (*answer)(const RequestContext&);
    std::string_view parameters{};  ///< beside those that describe a game
    std::string_view method = "GET";
};

// Those under /api are for everyone, and stay. Those under /page change with the page, and those
// under /python with the package. Python may ask for any; the web, for none of Python's.
constexpr auto routes = std::to_array<Route>({
    {"/api/analyze", answers::analysis},
    {"/api/review", answers::review},
    {"/api/board.svg", answers::drawing},

    {"/page/read", answers::pasted, "usual-rules usual-lines usual-traits", "POST"},
    {"/page/view", answers::view, "playing"},
    {"/page/record", answers::record},
    {"/page/judge", answers::judgement},
    {"/page/why", answers::why},
    {"/page/traps", answers::traps, "only"},
    {"/page/replies", answers::replies},
    {"/page/move", answers::move, "strength seed milliseconds"},
    {"/page/puzzle", answers::puzzle, "goal seed"},

    {"/python/position", answers::position_read,
     "usual-lines usual-traits piece number full-from-0"},
    {"/python/record", answers::record_read},
    {"/python/canonical", answers::canonical_form},
    {"/python/numbering", answers::numbering},
    {"/python/piece", answers::piece, "piece"},
    {"/python/move", answers::move_named, "move"},
    {"/python/grade", answers::graded_match, "name opponent games strength seed opening"},
    {"/python/kernel", answers::kernel},
    {"/python/pack-text", answers::packed_text},
    {"/python/pack-numbers", answers::packed_numbers, "full-from-0"},
    {"/python/values", answers::values, "weak analyze"},
    {"/python/sample", answers::sample,
     "pieces count seed action min-distance players balance analyze"},
    {"/python/augment", answers::augmented, "seed analyze"},
    {"/python/symmetries", answers::symmetries},
});

Response dispatch(const Request& request, const Means& means) {
    const bool on_the_web = request.client == Client::web;
    const auto route = std::ranges::find(routes, request.path, &Route::path);
    if (route != routes.end() && !(on_the_web && route->path.starts_with("/python/"))) {
        if (on_the_web && route->method != request.method) {
            return wrong_method(route->path, route->method);
        }
        return route->answer(RequestContext(request, means, route->parameters));
    }
    for (const Piece piece : PieceSet::all()) {
        if (request.path != fmt::format("/pieces/{}.svg", to_string(piece))) continue;
        if (request.method != "GET") return wrong_method(request.path, "GET");
        return {200, svg_type, piece_svg(piece)};
    }
    return refusal(404, "there is nothing at " + quote(request.path));
}

}  // namespace

std::vector<std::string_view> web_paths() {
    std::vector<std::string_view> paths;
    for (const Route& route : routes) {
        if (!route.path.starts_with("/python/")) paths.push_back(route.path);
    }
    return paths;
}

Response answer(const Request& request, const Means& means) try {
    return dispatch(request, means);
} catch (const Refusal& refused) {
    throw InputError(worded(refused, wording_for(request)));
}

Response respond(const Request& request, SolverPool& solvers) {
    try {
        return answer(request, {[&](const Rules& rules) { return solvers.get(rules); }});
    } catch (const InputError& error) {
        return refusal(400, error.what());
    } catch (const std::exception& error) {
        return refusal(500, error.what());
    }
}

Response wrong_method(std::string_view path, std::string_view right) {
    Response response = refusal(405, fmt::format("{} takes {}", path, right));
    response.allowed_methods = right == "GET" ? "GET, HEAD" : right;
    return response;
}

Response refusal(int status, std::string_view message) {
    return json_response({{"error", message}}, status);
}

}  // namespace quarto::api
