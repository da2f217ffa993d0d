#include "api/routes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "analysis/opponent.hpp"
#include "api/json.hpp"
#include "api/parameters.hpp"
#include "api/svg.hpp"
#include "api/view.hpp"
#include "api/why.hpp"
#include "base/text.hpp"
#include "readers/record.hpp"

namespace quarto::api {
namespace {

Response json_response(const Json& json, int status = 200) {
    return {status, "application/json", json_line(json)};
}

/// With `notes`, if the reading of the input left any.
Response noted_response(Json json, const NotedGame& read) {
    if (!read.notes.empty()) json["notes"] = read.notes;
    return json_response(json);
}

Response analysis(const Request& request, SolverPool& solvers) {
    const NotedGame read = Parameters(request).noted_game();
    const Game& game = read.game;
    const Result result = solvers.get(game.rules())->analyze(game.position(), request.limits);
    return noted_response(result_json(game.rules(), game.position(), result, Detail::moves), read);
}

Response review(const Request& request, SolverPool& solvers) {
    const NotedGame read = Parameters(request).noted_game();
    const Game& game = read.game;
    const Review judged = review_game(*solvers.get(game.rules()), game, {}, request.limits);
    return noted_response(review_json(game, judged), read);
}

/// The review of the last move alone, so that the page never has a move judged twice.
Response judge(const Request& request, SolverPool& solvers) {
    Game game = Parameters(request).game();
    if (game.moves().empty()) throw InputError("there is no move to judge");
    const Move last = game.moves().back();
    game.undo();
    Game step(game.rules(), game.position());
    step.play(last);
    const Review judged = review_game(*solvers.get(game.rules()), step, {}, request.limits);
    return json_response(review_json(step, judged)["moves"][0]);
}

Response why(const Request& request, SolverPool& solvers) {
    const Game game = Parameters(request).game();
    const Json reasons = why_json(*solvers.get(game.rules()), game.position(), request.limits);
    return json_response(reasons.is_null() ? Json{{"stopped", true}} : reasons);
}

Response view(const Request& request, SolverPool& /*solvers*/) {
    const NotedGame read = Parameters(request).noted_game();
    return noted_response(view_json(read.game), read);
}

/// The view of the position or record in the body, which may have rules of its own.
Response pasted(const Request& request, SolverPool& /*solvers*/) {
    const Parameters parameters(request);
    const NotedGame read =
        read_pasted(request.body, Game(parameters.rules()), parameters.numbering());
    return noted_response(view_json(read.game), read);
}

/// The solver's half-move at a `strength`.
Response move(const Request& request, SolverPool& solvers) {
    const Parameters parameters(request, {"strength", "seed"});
    const Game game = parameters.game();
    const Strength strength = parse_strength(parameters.text("strength").value_or("perfect"));
    Random random(parameters.seed(), game.moves().size());
    Control clock(request.limits);
    const Move chosen =
        choose_move(*solvers.get(game.rules()), game.position(), strength, random, request.limits);
    return json_response({{"move", to_string(chosen)}, {"stopped", clock.poll()}});
}

/// A position to win in `goal` placements, or to draw if that is 0.
Response puzzle(const Request& request, SolverPool& solvers) {
    const Parameters parameters(request, {"goal", "seed"});
    const Rules rules = parameters.rules();
    const auto distance = static_cast<int>(
        parse_number("goal", parameters.text("goal").value_or(""), 0, longest_puzzle));
    const Value goal = distance == 0 ? Value{} : Value{Outcome::win, distance};
    Random random(parameters.seed());
    const auto found = make_puzzle(*solvers.get(rules), goal, random, request.limits);
    if (!found) return refusal(503, "no such puzzle was found within the time limit");
    return json_response(view_json(Game(rules, found->position)));
}

constexpr const char* svg_type = "image/svg+xml";

Response drawing(const Request& request, SolverPool& /*solvers*/) {
    const Game game = Parameters(request).game();
    return {200, svg_type, board_svg(game.rules(), game.position())};
}

Response record(const Request& request, SolverPool& /*solvers*/) {
    return {200, "text/plain; charset=utf-8", write_record(Parameters(request).game())};
}

struct Route {
    std::string_view method;
    std::string_view path;
    Response (*answer)(const Request&, SolverPool&);
};

// Those under /api are for everyone, and stay; those under /page change with the page.
constexpr std::array routes{
    Route{"GET", "/api/analyze", analysis},  Route{"GET", "/api/review", review},
    Route{"GET", "/api/board.svg", drawing}, Route{"GET", "/page/view", view},
    Route{"POST", "/page/read", pasted},     Route{"GET", "/page/move", move},
    Route{"GET", "/page/puzzle", puzzle},    Route{"GET", "/page/record", record},
    Route{"GET", "/page/judge", judge},      Route{"GET", "/page/why", why}};

Response dispatch(const Request& request, SolverPool& solvers) {
    const auto route = std::ranges::find(routes, request.path, &Route::path);
    if (route != routes.end()) {
        if (route->method == request.method) return route->answer(request, solvers);
        return refusal(405, fmt::format("{} takes {}", route->path, route->method));
    }
    for (const Piece piece : request.method == "GET" ? PieceSet::all() : PieceSet()) {
        if (request.path == fmt::format("/pieces/{}.svg", to_string(piece))) {
            return {200, svg_type, piece_svg(piece)};
        }
    }
    return refusal(404, "there is nothing at " + quote(request.path));
}

}  // namespace

Response refusal(int status, std::string_view message) {
    return json_response({{"error", message}}, status);
}

Response respond(const Request& request, SolverPool& solvers) {
    try {
        return dispatch(request, solvers);
    } catch (const InputError& error) {
        return refusal(400, error.what());
    } catch (const std::exception& error) {
        return refusal(500, error.what());
    }
}

}  // namespace quarto::api
