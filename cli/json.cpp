#include "cli/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "quarto/notation.hpp"

namespace quarto::cli {
namespace {

bool has_void_line(const Rules& rules, const Position& position) {
    return std::ranges::any_of(rules.lines(), [&](SquareSet line) {
        return position.settled().contains(line) && !shared_traits(rules, position, line).empty();
    });
}

template <class Items>
Json names(const Items& items) {
    Json list = Json::array();
    for (const auto item : items) list.push_back(to_string(item));
    return list;
}

}  // namespace

Json value_json(const std::optional<Value>& value) {
    return {{"outcome", value ? to_string(value->outcome) : "unknown"},
            {"distance", value && value->distance ? Json(*value->distance) : Json()}};
}

Json position_json(const Rules& rules, const Position& position) {
    Json json{{"position", to_string(position)},
              {"rules", to_string(rules.layout())},
              {"traits", names(rules.traits())},
              {"action", position.hand() ? "place" : "give"}};
    if (has_void_line(rules, position)) json["lapsed"] = true;
    return json;
}

Json result_json(const Rules& rules, const Position& position, const Result& result,
                 Detail detail) {
    Json json = position_json(rules, position);
    json.update(value_json(result.value));
    if (!result.value) {
        json["bounds"] = {{"lower", value_json(result.bounds.lower)},
                          {"upper", value_json(result.bounds.upper)}};
    }
    if (detail >= Detail::line) {
        const auto best = result.best();
        json["best"] = best ? Json(to_string(*best)) : Json();
        json["pv"] = names(result.line);
    }
    if (detail >= Detail::moves) {
        Json& moves = json["moves"] = Json::array();
        for (const auto& [move, value] : result.moves) {
            moves.push_back({{"move", to_string(move)}});
            moves.back().update(value_json(value));
        }
    }
    if (result.stopped) json["stopped"] = true;
    json["nodes"] = result.statistics.nodes();
    json["seconds"] = std::round(result.seconds * 1e6) / 1e6;
    return json;
}

Json statistics_json(const Statistics& statistics) {
    return {{"nodes_by_pieces", std::vector(statistics.boards.rbegin(), statistics.boards.rend())},
            {"probes", statistics.probes},
            {"hits", statistics.hits},
            {"cutoffs", statistics.cutoffs},
            {"first_move_cutoffs", statistics.cutoffs - statistics.late_cutoffs}};
}

std::string json_line(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string json_line(const Rules& rules, const Position& position, const Result& result,
                      Detail detail) {
    return json_line(result_json(rules, position, result, detail));
}

}  // namespace quarto::cli
