#include "api/routes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "api/answers.hpp"
#include "api/remedies.hpp"
#include "api/svg.hpp"
#include "base/text.hpp"

namespace quarto::api {
namespace {

struct Route {
    std::string_view path;
    Response (*answer)(const RequestContext&);
    std::string_view parameters{};  ///< beside those that describe a game
    std::string_view method = "GET";
};

// Those under /api are for everyone, and stay. Those under /page change with the page.
constexpr auto routes = std::to_array<Route>({
    {"/api/analyze", answers::analysis},
    {"/api/review", answers::review},
    {"/api/board.svg", answers::drawing},

    {"/page/read", answers::pasted, "usual-rules usual-lines usual-traits", "POST"},
    {"/page/view", answers::view, "playing"},
    {"/page/record", answers::record, "first second"},
    {"/page/judge", answers::judgement, "you first second"},
    {"/page/mistakes", answers::mistakes, "you first second from"},
    {"/page/why", answers::why, "you first second"},
    {"/page/traps", answers::traps, "only"},
    {"/page/replies", answers::replies},
    {"/page/precaution", answers::precaution},
    {"/page/move", answers::move, "strength seed milliseconds"},
    {"/page/puzzle", answers::puzzle, "goal pattern seed"},
    {"/page/solved", answers::solved},
});

Response dispatch(const Request& request, SolverPool& solvers) {
    const auto route = std::ranges::find(routes, request.path, &Route::path);
    if (route != routes.end()) {
        if (route->method != request.method) return wrong_method(route->path, route->method);
        return route->answer(RequestContext(request, solvers, route->parameters));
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
    std::vector<std::string_view> paths(routes.size());
    std::ranges::transform(routes, paths.begin(), &Route::path);
    return paths;
}

Response respond(const Request& request, SolverPool& solvers) {
    try {
        return dispatch(request, solvers);
    } catch (const Refusal& refused) {
        return json_response(refusal_json(refused, request), 400);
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
