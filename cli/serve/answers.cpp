#include "cli/serve/answers.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "analysis/opponent.hpp"
#include "analysis/puzzle.hpp"
#include "analysis/threats.hpp"
#include "cli/arguments.hpp"
#include "cli/json.hpp"
#include "cli/render.hpp"
#include "cli/serve/parameters.hpp"
#include "notation/record.hpp"
#include "quarto/notation.hpp"

namespace quarto::cli {
namespace {

Response json_response(const Json& json, int status = 200) {
    return {status, "application/json", json_line(json)};
}

Query query_of(const Request& request) { return {.cancel = &request.cancelled}; }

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

}  // namespace

Response answers::error(int status, std::string_view message) {
    return json_response({{"error", message}}, status);
}

Response answers::analysis(const Request& request, SolverCache& solvers) {
    const Game game = Parameters(request).game();
    const Result result = solvers.get(game.rules())->analyze(game.position(), query_of(request));
    return json_response(result_json(game.rules(), game.position(), result, Detail::moves));
}

Response answers::review(const Request& request, SolverCache& solvers) {
    const Game game = Parameters(request).game();
    return json_response(
        review_json(game, review_game(*solvers.get(game.rules()), game, query_of(request))));
}

Response answers::view(const Request& request, SolverCache& /*solvers*/) {
    return json_response(view_json(Parameters(request).game()));
}

Response answers::pasted(const Request& request, SolverCache& /*solvers*/) {
    const Rules rules = Parameters(request).rules();
    return json_response(view_json(read_position_or_record(rules, request.body)));
}

Response answers::move(const Request& request, SolverCache& solvers) {
    const Parameters parameters(request, {"strength", "seed"});
    const Game game = parameters.game();
    const Strength strength = parse_strength(parameters.text("strength").value_or("perfect"));
    Random random(parameters.seed(), game.moves().size());
    const Move chosen = choose_move(*solvers.get(game.rules()), game.position(), strength, random,
                                    query_of(request));
    return json_response({{"move", to_string(chosen)}, {"stopped", request.cancelled.load()}});
}

Response answers::puzzle(const Request& request, SolverCache& solvers) {
    const Parameters parameters(request, {"goal", "seed"});
    const Rules rules = parameters.rules();
    const auto distance = static_cast<int>(
        parse_number("goal", parameters.text("goal").value_or(""), 0, longest_puzzle));
    const Value goal = distance == 0 ? Value{} : Value{Outcome::win, distance};
    Random random(parameters.seed());
    const auto found = make_puzzle(*solvers.get(rules), goal, random, query_of(request));
    if (!found) return error(503, "no such puzzle was found within the time limit");
    return json_response(view_json(Game(rules, found->position)));
}

}  // namespace quarto::cli
