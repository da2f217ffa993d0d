#include "api/routes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "analysis/opponent.hpp"
#include "analysis/threats.hpp"
#include "api/json.hpp"
#include "api/parameters.hpp"
#include "api/svg.hpp"
#include "base/text.hpp"
#include "readers/record.hpp"

namespace quarto::api {
namespace {

Response json_response(const Json& json, int status = 200) {
    return {status, "application/json", json_line(json)};
}

Json piece_json(std::optional<Piece> piece) { return piece ? Json(to_string(*piece)) : Json(); }

/// The lines to call or, if there are none, those that a piece still in play would complete.
Json marked_lines(const Rules& rules, const Position& position) {
    Json lines = Json::array();
    const auto add = [&](SquareSet line, TraitSet traits, bool complete) {
        lines.push_back({{"squares", names(line)},
                         {"text", describe_line(position, line, traits)},
                         {"complete", complete}});
    };
    for (const SquareSet line : callable_lines(rules, position)) {
        add(line, shared_traits(rules, position, line), true);
    }
    if (lines.empty()) {
        for (const Threat& threat : threats(rules, position))
            add(threat.line, threat.traits, false);
    }
    return lines;
}

Json view_json(const Game& game) {
    const Rules& rules = game.rules();
    const Position& position = game.position();

    Json json = position_json(rules, position);
    json["start"] = position_json(rules, game.start());
    json["calls"] = to_string(game.calls());
    json["moves"] = names(game.moves());
    json["result"] = to_string(game.result());
    json["legal"] = names(game.is_over() ? std::vector<Move>() : legal_moves(rules, position));
    json["lines"] = marked_lines(rules, position);
    json["hand"] = piece_json(position.hand());
    json["pool"] = names(position.pool());
    for (const Position& each : game.positions()) {
        json["players"].push_back(to_string(player_to_act(each)));
    }
    for (const Square square : SquareSet::all()) {
        json["board"][to_string(square)] = piece_json(position.at(square));
    }
    for (const Piece piece : PieceSet::all()) json["words"][to_string(piece)] = in_words(piece);
    return json;
}

Game read_position_or_record(const Rules& rules, std::string_view text) {
    try {
        return Game(rules, parse_position(text));
    } catch (const InputError& as_position) {
        try {
            return read_record(text, Game(rules));
        } catch (const InputError& as_record) {
            throw InputError(fmt::format("not a position: {}\nnot a game record: {}",
                                         as_position.what(), as_record.what()));
        }
    }
}

Response analysis(const Request& request, SolverPool& solvers) {
    const Game game = Parameters(request).game();
    const Result result = solvers.get(game.rules())->analyze(game.position(), request.limits);
    return json_response(result_json(game.rules(), game.position(), result, Detail::moves));
}

Response review(const Request& request, SolverPool& solvers) {
    const Game game = Parameters(request).game();
    return json_response(
        review_json(game, review_game(*solvers.get(game.rules()), game, {}, request.limits)));
}

/// All that the page shows of a game without a search, so that it need know no rule.
Response view(const Request& request, SolverPool& /*solvers*/) {
    return json_response(view_json(Parameters(request).game()));
}

/// The same for the position or record in the body, which may have rules of its own.
Response pasted(const Request& request, SolverPool& /*solvers*/) {
    const Rules rules = Parameters(request).rules();
    return json_response(view_json(read_position_or_record(rules, request.body)));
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
    Route{"GET", "/page/puzzle", puzzle},    Route{"GET", "/page/record", record}};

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
