#include "cli/serve/routes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "cli/serve/answers.hpp"
#include "cli/serve/parameters.hpp"
#include "cli/serve/svg.hpp"
#include "notation/record.hpp"
#include "notation/text.hpp"
#include "quarto/notation.hpp"

namespace quarto::embedded {
std::string_view page_file(std::string_view name);
}

namespace quarto::cli {
namespace {

constexpr const char* svg_type = "image/svg+xml";

Response drawing(const Request& request, SolverCache& /*solvers*/) {
    const Game game = Parameters(request).game();
    return {200, svg_type, board_svg(game.rules(), game.position())};
}

Response record(const Request& request, SolverCache& /*solvers*/) {
    return {200, "text/plain; charset=utf-8", write_record(Parameters(request).game())};
}

struct Route {
    std::string_view method;
    std::string_view path;
    Response (*answer)(const Request&, SolverCache&);
};

// Those under /api are for everyone, and stay; those under /page change with the page.
constexpr std::array routes{
    Route{"GET", "/api/analyze", answers::analysis}, Route{"GET", "/api/review", answers::review},
    Route{"GET", "/api/board.svg", drawing},         Route{"GET", "/page/view", answers::view},
    Route{"POST", "/page/read", answers::pasted},    Route{"GET", "/page/move", answers::move},
    Route{"GET", "/page/puzzle", answers::puzzle},   Route{"GET", "/page/record", record}};

std::optional<Response> file(std::string_view path) {
    for (const Piece piece : PieceSet::all()) {
        if (path == fmt::format("/pieces/{}.svg", to_string(piece))) {
            return Response{200, svg_type, piece_svg(piece)};
        }
    }
    if (!path.starts_with('/')) return std::nullopt;
    const std::string_view name = path == "/" ? "index.html" : path.substr(1);
    const std::string_view bytes = embedded::page_file(name);
    if (bytes.empty()) return std::nullopt;
    const auto extension = name.substr(name.rfind('.') + 1);
    return Response{
        200, fmt::format("text/{}; charset=utf-8", extension == "js" ? "javascript" : extension),
        std::string(bytes)};
}

}  // namespace

Response respond(const Request& request, SolverCache& solvers) {
    const auto route = std::ranges::find(routes, request.path, &Route::path);
    if (route != routes.end()) {
        if (route->method == request.method) return route->answer(request, solvers);
        return answers::error(405, fmt::format("{} takes {}", route->path, route->method));
    }
    if (auto found = request.method == "GET" ? file(request.path) : std::nullopt) return *found;
    return answers::error(404, "there is nothing at " + quote(request.path));
}

}  // namespace quarto::cli
