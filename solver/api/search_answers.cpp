#include <nlohmann/json.hpp>

#include "analysis/referee.hpp"
#include "api/answers.hpp"
#include "api/match_report.hpp"
#include "api/routes.hpp"
#include "api/view.hpp"
#include "api/why.hpp"
#include "base/settings.hpp"
#include "base/text.hpp"
#include "game/notation.hpp"

namespace quarto::api::answers {
namespace {

/// A function of the client's.
class LentBot : public Contestant {
public:
    LentBot(const Call& call, Side side, std::string name)
        : Contestant(Answers::half_moves), call_(call), side_(side), name_(std::move(name)) {}

    [[nodiscard]] std::string name() const override { return name_; }
    std::string move(const Game& game) override {
        return call_.means.ask_bot(side_, to_string(game.moves()));
    }

private:
    const Call& call_;
    Side side_;
    std::string name_;
};

Strength strength_of(const Call& call) {
    return parse_strength(call.text("strength").value_or("perfect"));
}

Response stopped() { return json_response({{"stopped", true}}); }

}  // namespace

Response analysis(const Call& call) {
    const auto [game, notes, players] = call.noted_game();
    const Result result =
        call.means.solver_for(game.rules())->analyze(game.position(), call.request.limits);
    return call.noted(result_json(game.rules(), game.position(), result, Detail::moves), notes);
}

Response review(const Call& call) {
    const auto [game, notes, players] = call.noted_game();
    const Review judged =
        review_game(*call.means.solver_for(game.rules()), game, {}, call.request.limits);
    return call.noted(review_json(game, judged), notes);
}

Response judgement(const Call& call) {
    const Game game = call.game();
    if (game.moves().empty()) throw InputError("there is no move to judge");
    const ReviewedMove judged = review_move(*call.means.solver_for(game.rules()), game,
                                            game.moves().size() - 1, call.request.limits);
    Json json = reviewed_move_json(judged);
    if (judged.stopped) json["stopped"] = true;
    return json_response(json);
}

Response why(const Call& call) {
    const Game game = call.game();
    const Json reasons =
        why_json(*call.means.solver_for(game.rules()), game.position(), call.request.limits);
    return reasons.is_null() ? stopped() : json_response(reasons);
}

Response traps(const Call& call) {
    const Game game = call.game();
    const auto solver = call.means.solver_for(game.rules());
    Control control(call.request.limits);
    std::vector<Move> moves;
    if (const auto only = call.text("only")) {
        moves = {parse_move(*only)};
        Game(game).play(moves.front());  // throws if it is impossible
    } else {
        const Result result = ask(*solver, game.position(), {.moves = true}, control);
        if (result.stopped) return stopped();
        moves = best_moves(result.moves);
    }
    const auto ranking = rank_by_traps(*solver, game.position(), moves, control);
    return ranking ? json_response({{"traps", traps_json(*ranking)}}) : stopped();
}

Response replies(const Call& call) {
    const Game game = call.game();
    if (!game.position().hand()) throw InputError("there is no piece in hand to reply with");
    Control control(call.request.limits);
    const auto found =
        judge_replies(*call.means.solver_for(game.rules()), game.position(), control);
    return found ? json_response(replies_json(*found)) : stopped();
}

Response move(const Call& call) {
    const Game game = call.game();
    Random random(call.seed(), game.moves().size());
    Query limits = call.request.limits;
    if (const auto text = call.text("milliseconds")) {
        const double seconds =
            static_cast<double>(parse_number("milliseconds", *text, 1, 3'600'000)) / 1000;
        limits.max_seconds = std::min(seconds, limits.max_seconds.value_or(seconds));
    }
    Control control(limits);
    const Choice choice = choose_turn(*call.means.solver_for(game.rules()), game.position(),
                                      strength_of(call), random, control);
    return json_response({{"move", to_string(choice.first)},
                          {"gift", choice.gift ? Json(to_string(*choice.gift)) : Json()},
                          {"stopped", control.stopped() && !choice.value}});
}

Response puzzle(const Call& call) {
    const auto solver = call.solver();
    const auto distance =
        static_cast<int>(parse_number("goal", call.text("goal").value_or(""), 0, longest_puzzle));
    const Value goal = distance == 0 ? Value{} : Value{Outcome::win, distance};
    Random random(call.seed());
    const auto found = make_puzzle(*solver, goal, random, call.request.limits);
    if (!found) return refusal(503, "no such puzzle was found within the time limit");
    return json_response(view_json(Game(solver->rules(), found->position)));
}

Response graded_match(const Call& call) {
    const auto number = [&](const std::string& name, std::uint64_t least, std::uint64_t most) {
        return parse_number(name, call.text(name).value_or(""), least, most);
    };
    const std::uint64_t games = number("games", 1, 1'000'000);
    const MatchTerms terms{
        .strength = strength_of(call),
        .opening = static_cast<int>(number("opening", 0, MatchTerms::longest_opening)),
        .seed = call.seed()};
    LentBot bot(call, 0, call.text("name").value_or(""));
    LentBot opponent(call, 1, call.text("opponent").value_or(""));
    const auto solver = call.solver();
    Referee referee(*solver, terms, {&bot, call.text("opponent") ? &opponent : nullptr},
                    call.request.limits.cancel);
    while (referee.match().games.size() < games) {
        if (!referee.play_game()) return stopped();
    }
    return {200, "text/plain", report_json(referee.match()) + report_text(referee.match())};
}

Response kernel(const Call& call) {
    return json_response(kernel_names.at(static_cast<std::size_t>(kernel_of(*call.solver()))));
}

}  // namespace quarto::api::answers
