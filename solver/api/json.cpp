#include "api/json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "api/why.hpp"
#include "explain/coach.hpp"
#include "game/words.hpp"

namespace quarto {

Json value_json(const std::optional<Value>& value) {
    return {{"outcome", value ? to_string(value->outcome) : "unknown"},
            {"distance", value && value->distance ? Json(*value->distance) : Json()}};
}

Json pattern_json(std::optional<Pattern> pattern) {
    return pattern ? Json(to_string(*pattern)) : Json();
}

Json rules_json(const Rules& rules) {
    Json json{{"rules", to_string(rules.layout())}};
    if (rules.layout() == Layout::custom) json["lines"] = names(rules.lines());
    json["traits"] = names(rules.traits());
    return json;
}

Json position_json(const Rules& rules, const Position& position) {
    Json json{{"position", to_string(position)}};
    json.update(rules_json(rules));
    json["action"] = position.hand() ? "place" : "give";
    if (is_lapsed(rules, position)) json["lapsed"] = true;
    return json;
}

Json game_json(const Game& game) {
    return {{"start", position_json(game.rules(), game.start())},
            {"list", lines_text(game.rules())},
            {"calls", to_string(game.calls())},
            {"moves", names(game.moves())}};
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

Json findings_json(const Rules& rules, const Position& position, const Findings& found,
                   Detail detail) {
    Json json = result_json(rules, position, found.result, detail);
    if (found.why) json["why"] = why_json(*found.why);
    if (found.traps) json["traps"] = traps_json(*found.traps);
    return json;
}

Json statistics_json(const Statistics& statistics) {
    return {{"nodes_by_pieces", std::vector(statistics.boards.rbegin(), statistics.boards.rend())},
            {"probes", statistics.probes},
            {"hits", statistics.hits},
            {"cutoffs", statistics.cutoffs},
            {"first_move_cutoffs", statistics.cutoffs - statistics.late_cutoffs}};
}

Json replies_json(const JudgedReplies& replies) {
    return {{"losing", replies.losing.size()},
            {"replies", replies.count},
            {"share", replies.share()},
            {"losing_replies", names(replies.losing)}};
}

Json traps_json(const std::vector<Traps>& ranking) {
    Json list = Json::array();
    for (const Traps& traps : ranking) {
        list.push_back({{"move", to_string(traps.move)},
                        {"gift", traps.gift ? Json(to_string(*traps.gift)) : Json()}});
        list.back().update(replies_json(traps.replies));
    }
    return list;
}

Json reviewed_move_json(const Rules& rules, const ReviewedMove& move, const Voice& voice) {
    Json json{{"move", to_string(move.move)}, {"player", to_string(move.player)}};
    json.update(value_json(move.value));
    json["best"] = names(move.best);
    json["best_value"] = value_json(move.best_value);
    json["verdict"] = to_string(move.verdict);
    if (move.verdict == Verdict::blunder)
        json["pattern"] = pattern_json(move.fault ? move.fault->pattern() : std::nullopt);
    if (move.fault) json["explanation"] = account_of(rules, *move.fault, voice).text();
    if (move.why) json["why"] = why_json(*move.why);
    return json;
}

Json names_json(const PlayerNames& players) {
    Json json = Json::object();
    for (const Player player : {Player::first, Player::second}) {
        const std::string& name = players.at(static_cast<std::size_t>(player));
        if (!name.empty()) json[to_string(player)] = name;
    }
    return json;
}

Json review_json(const Game& game, const Review& review) {
    Json json = position_json(game.rules(), game.start());
    json.erase("action");
    json["calls"] = to_string(game.calls());
    json["result"] = to_string(review.result());
    json.update(names_json(review.record.players));
    if (review.record.forfeit) json["forfeit"] = to_string(*review.record.forfeit);
    const Cast cast = by_name(review.record.players);
    json["overview"] = overview(game, review, cast);
    json["lesson"] = nullptr;
    if (const auto& lesson = review.lesson) {
        const Voice voice = voice_in(cast, review.moves.at(lesson->index).player);
        json["lesson"] = {{"move", lesson->index + 1},
                          {"pattern", pattern_json(lesson->pattern())},
                          {"text", account_of(game, review, *lesson, voice).text()}};
    }
    json["moves"] = Json::array();
    for (const ReviewedMove& move : review.moves)
        json["moves"].push_back(
            reviewed_move_json(game.rules(), move, voice_in(cast, move.player)));
    const auto turn = review.turning_point();
    json["turning_point"] = turn ? Json(*turn + 1) : Json();  // moves are numbered from 1
    for (const Player player : {Player::first, Player::second}) {
        for (const Verdict verdict : {Verdict::best, Verdict::inaccuracy, Verdict::blunder}) {
            json["summary"][to_string(player)][to_string(verdict)] = review.count(player, verdict);
        }
    }
    if (review.stopped()) json["stopped"] = true;
    return json;
}

std::string json_line(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string json_line(const Rules& rules, const Position& position, const Findings& found,
                      Detail detail) {
    return json_line(findings_json(rules, position, found, detail));
}

std::string json_line(const Game& game, const Review& review) {
    return json_line(review_json(game, review));
}

std::string json_line(const Rules& rules, const Puzzle& puzzle) {
    Json json = position_json(rules, puzzle.position);
    json.update(value_json(puzzle.value));
    json["solutions"] = names(puzzle.solutions);
    json["pattern"] = pattern_json(puzzle.pattern);
    return json_line(json);
}

}  // namespace quarto
