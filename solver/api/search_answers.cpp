#include <nlohmann/json.hpp>

#include "api/answers.hpp"
#include "base/text.hpp"
#include "game/words.hpp"
#include "play/opponent.hpp"

namespace quarto::api::answers {
namespace {

Strength strength_of(const RequestContext& asked) {
    return parse_strength(asked.text("strength").value_or("perfect"));
}

}  // namespace

Response analysis(const RequestContext& asked) {
    const Reading read = asked.reading();
    const Game& game = read.game;
    const Result result =
        asked.solvers.get(game.rules())->analyze(game.position(), asked.request.limits);
    return noted_response(result_json(game.rules(), game.position(), result, Detail::moves), read);
}

Response review(const RequestContext& asked) {
    const Reading read = asked.reading();
    Review judged =
        review_game(*asked.solvers.get(read.game.rules()), read.game, {}, asked.request.limits);
    judged.record = read.facts;
    return noted_response(review_json(read.game, judged), read);
}

Response traps(const RequestContext& asked) {
    const Game game = asked.game();
    const auto solver = asked.solvers.get(game.rules());
    std::optional<std::vector<Traps>> ranking;
    if (const auto only = asked.text("only")) {
        const Move move = parse_move(*only);
        Game(game).play(move);  // throws if it is impossible
        Control control(asked.request.limits);
        ranking = rank_by_traps(*solver, game.position(), {move}, control);
    } else {
        ranking = examine(*solver, game.position(), {.traps = true}, asked.request.limits).traps;
    }
    return ranking ? json_response({{"traps", traps_json(*ranking)}}) : stopped_response();
}

Response replies(const RequestContext& asked) {
    const Game game = asked.game();
    if (!game.position().hand()) throw InputError("there is no piece in hand to reply with");
    Control control(asked.request.limits);
    const auto found = judge_replies(*asked.solvers.get(game.rules()), game.position(), control);
    if (!found) return stopped_response();
    std::vector<Turn> holding = safe_turns(game.rules(), game.position());
    std::erase_if(holding, [&](Turn turn) { return std::ranges::count(found->losing, turn) > 0; });
    Json json = replies_json(*found);
    json["holding_replies"] = names(holding);
    return json_response(json);
}

Response precaution(const RequestContext& asked) {
    const Game game = asked.game();
    Control control(asked.request.limits);
    const auto found = avoid_traps(*asked.solvers.get(game.rules()), game.position(), control);
    if (control.stopped()) return stopped_response();
    Json json{{"moves", Json::array()}};
    if (!found) return json_response(json);
    if (found->turn.square) json["moves"].push_back(to_string(*found->turn.square));
    json["moves"].push_back(to_string(found->turn.gift));
    json["share"] = found->share;
    return json_response(json);
}

Response move(const RequestContext& asked) {
    const Game game = asked.game();
    Random random(asked.seed(), game.moves().size());
    Query limits = asked.request.limits;
    if (const auto text = asked.text("milliseconds")) {
        const double seconds =
            static_cast<double>(parse_number("milliseconds", *text, 1, 3'600'000)) / 1000;
        limits.max_seconds = std::min(seconds, limits.max_seconds.value_or(seconds));
    }
    Control control(limits);
    const ChosenTurn choice = choose_turn(*asked.solvers.get(game.rules()), game.position(),
                                          strength_of(asked), random, control);
    return json_response({{"move", to_string(choice.first)},
                          {"gift", choice.gift ? Json(to_string(*choice.gift)) : Json()},
                          {"stopped", control.stopped() && !choice.value}});
}

}  // namespace quarto::api::answers
