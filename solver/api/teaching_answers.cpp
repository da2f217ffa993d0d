#include <nlohmann/json.hpp>

#include "api/answers.hpp"
#include "api/routes.hpp"
#include "api/view.hpp"
#include "api/why.hpp"
#include "explain/coach.hpp"

namespace quarto::api::answers {
namespace {

Voice voice_for(const RequestContext& asked, Player actor) {
    const auto you = asked.text("you");
    return voice_of(you ? you_and_the_solver(you == "first" ? Player::first : Player::second)
                        : by_name(asked.players()),
                    actor);
}

Json stake_json(const std::vector<Threat>& threats) {
    Json lines = Json::array();
    for (const Threat& threat : threats) lines.push_back(names(threat.line));
    return lines;
}

/// The type Picture of web/page/api.js.
Json picture_json(const Picture& picture) {
    Json json = pieces_json(picture.position);
    json.update({{"text", picture.text},
                 {"placed", picture.placed ? Json(to_string(*picture.placed)) : Json()},
                 {"stake", stake_json(picture.threats)},
                 {"gaps", names(gaps_of(picture.threats) | picture.squares)},
                 {"winners", names(winners_of(picture.threats))}});
    return json;
}

/// The type Mistake of web/page/api.js. A lesson on the ending has no fault.
Json mistake_json(std::size_t at, const Account& account, const std::optional<Fault>& fault,
                  std::optional<Pattern> pattern) {
    Json steps = Json::array();
    for (const Picture& picture : account.story) steps.push_back(picture_json(picture));
    return {{"at", at},
            {"name", pattern ? in_words(*pattern) : ""},
            {"advice", pattern ? advice(*pattern) : ""},
            {"text", account.brief()},
            {"wrong", fault ? to_string(fault->move) : ""},
            {"held", names(fault ? fault->held : std::vector<Move>())},
            {"stake", stake_json(account.threats)},
            {"steps", steps}};
}

}  // namespace

Response judgement(const RequestContext& asked) {
    const Game game = asked.game();
    if (game.moves().empty()) throw InputError("there is no move to judge");
    const Rules& rules = game.rules();
    const ReviewedMove judged =
        review_move(*asked.solvers.get(rules), game, game.moves().size() - 1, asked.request.limits,
                    Teaching::lessons);
    const Voice voice = voice_for(asked, judged.player);
    Json json = reviewed_move_json(rules, judged, voice);
    if (const auto& fault = judged.fault) {
        const Account refutation = refute(rules, *fault, voice);
        json["refutation"] = refutation.brief();
        json["stake"] = stake_json(refutation.threats);
        if (!refutation.story.empty()) json["allows"] = with_article(fault->pattern().value());
    }
    if (judged.stopped) json["stopped"] = true;
    return json_response(json);
}

Response mistakes(const RequestContext& asked) {
    const Game whole = asked.game();
    const auto from = static_cast<std::size_t>(
        parse_number("from", asked.text("from").value_or("0"), 0, whole.moves().size()));
    Game game(whole.rules(), whole.position_at(from), whole.calls());
    for (const Move move : std::span(whole.moves()).subspan(from)) game.play(move);
    const Review review =
        review_game(*asked.solvers.get(game.rules()), game, {}, asked.request.limits);

    Json list = Json::array();
    const auto voice_at = [&](std::size_t at) { return voice_for(asked, review.moves[at].player); };
    const auto& lesson = review.lesson;
    if (lesson) {
        list.push_back(mistake_json(from + lesson->index,
                                    account_of(game, review, *lesson, voice_at(lesson->index)),
                                    lesson->fault, lesson->pattern()));
    }
    for (std::size_t i = 0; i < review.moves.size(); ++i) {
        const auto& fault = review.moves[i].fault;
        if (!fault || (lesson && lesson->index == i)) continue;
        list.push_back(mistake_json(from + i, account_of(game.rules(), *fault, voice_at(i)), fault,
                                    fault->pattern()));
    }
    Json json{{"mistakes", list}};
    if (review.stopped()) json["stopped"] = true;
    return json_response(json);
}

Response why(const RequestContext& asked) {
    const Game game = asked.game();
    const Findings found = examine(*asked.solvers.get(game.rules()), game.position(), {.why = true},
                                   asked.request.limits);
    if (!found.why) return stopped_response();
    const Voice voice = voice_for(asked, game.player());
    Json json = why_json(*found.why, voice);
    json["tactic"] = describe_tactic(game.rules(), *found.why, voice);
    json["drawn_opening"] = found.why->is_drawn_opening();
    return json_response(json);
}

Response puzzle(const RequestContext& asked) {
    const auto solver = asked.solver();
    const auto distance =
        static_cast<int>(parse_number("goal", asked.text("goal").value_or(""), 0, longest_puzzle));
    Goal goal{distance == 0 ? Value{} : Value{Outcome::win, distance}};
    if (const auto name = asked.text("pattern")) goal.pattern = parse_pattern(*name);
    Random random(asked.seed());
    const auto found = make_puzzle(*solver, goal, random, asked.request.limits);
    if (!found) return refusal(503, "no such puzzle was found within the time limit");
    return json_response(view_json(Game(solver->rules(), found->position)));
}

Response solved(const RequestContext& asked) {
    const auto moral = moral_of(asked.game());
    return json_response(
        {{"text", moral ? moral->text : ""}, {"advice", moral ? advice(moral->pattern) : ""}});
}

}  // namespace quarto::api::answers
