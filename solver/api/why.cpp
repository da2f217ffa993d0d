#include "api/why.hpp"

#include <nlohmann/json.hpp>

namespace quarto {
namespace {

template <class Item>
Json name_or_null(std::optional<Item> item) {
    return item ? Json(to_string(*item)) : Json();
}

Json plan_json(const Plan& plan, bool yours, const Voice& voice) {
    Json json{{"replies", Json::array()},
              {"square", name_or_null(plan.square)},
              {"gift", name_or_null(plan.gift)},
              {"text", describe_turn(plan, yours, voice)},
              {"branches", Json::array()}};
    for (const auto& [squares, gifts] : plan.answers) {
        json["replies"].push_back({{"squares", names(squares)}, {"gifts", names(gifts)}});
    }
    for (const Plan& branch : plan.branches)
        json["branches"].push_back(plan_json(branch, yours, voice));
    return json;
}

}  // namespace

Json why_json(const Why& why, const Voice& voice) {
    Json turns = Json::array();
    for (const LineTurn& turn : why.turns) {
        turns.push_back({{"player", turn.yours ? "you" : "opponent"},
                         {"piece", name_or_null(turn.piece)},
                         {"square", name_or_null(turn.square)},
                         {"safe", names(turn.safe)},
                         {"left", turn.board.pool().size()},
                         {"gift", name_or_null(turn.gift)},
                         {"win", turn.win.empty() ? Json() : Json(turn.win)}});
    }
    return {
        {"pattern", pattern_json(why.tactic ? std::optional(why.tactic->pattern) : std::nullopt)},
        {"safe", names(why.safe)},
        {"turns", turns},
        {"summary", describe_line_end(why, voice)},
        {"strategy", why.plan ? plan_json(*why.plan, why.you_win(), voice) : Json()}};
}

}  // namespace quarto
