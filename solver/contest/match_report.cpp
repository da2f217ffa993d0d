#include "contest/match_report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "contest/report_parts.hpp"
#include "game/record_text.hpp"
#include "game/words.hpp"

namespace quarto {
namespace {

std::string side_text(const Match& match, Side side, const SideReport& report) {
    const Performance& performance = report.performance;
    const std::uint64_t forfeits = performance.forfeits();
    std::string text = fmt::format(
        "\n{}: {}\n  Score: {} of {} ({}{})\n", side == 0 ? "Bot" : "Opponent", match.name(side),
        performance.results.score(), match.games().size(), results_text(performance.results),
        forfeits > 0 ? fmt::format(", {} by forfeit", forfeits) : "");
    if (!match.games().empty()) {
        const auto [low, high] = report.score_interval();
        text += fmt::format("  95% interval of the score: {:.1f} to {:.1f}\n", low, high);
    }
    if (performance.turns == 0) return text;
    text += fmt::format("  Time per move: {:.1f} ms on average, {:.1f} ms at most\n",
                        1000 * performance.mean_seconds(), 1000 * performance.longest_seconds);
    return text + grades_text(report.grades, report.blunders);
}

std::string forfeits_text(const Match& match) {
    std::vector<std::string> rows;
    for (std::size_t number = 0; const PlayedGame& played : match.games()) {
        ++number;
        if (!played.forfeit) continue;
        rows.push_back(fmt::format("Game {}: the {} {}", number,
                                   side_names.at(played.side_of(played.forfeit->loser)),
                                   played.forfeit->reason));
    }
    return faults_text("Forfeits", rows);
}

std::string worst_text(const Match& match, Side side, const WorstMistakes& worst) {
    if (worst.empty() || match.is_solver(side)) return "";
    std::string text = fmt::format("\nThe {}'s worst decisions:\n", side_names[side]);
    for (const Mistake& mistake : worst) {
        text += fmt::format("  Game {}, {}  {}\n    quarto-solver review{} --moves \"{}\"\n",
                            mistake.index + 1, to_string(mistake.position()), mistake_text(mistake),
                            as_options(match.rules()), to_string(mistake.game.moves()));
    }
    return text;
}

Json side_json(const Match& match, Side side) {
    const SideReport report = match.report(side);
    Json json{{"name", match.name(side)}};
    json.update(performance_json(report.performance));
    json["interval"] = match.games().empty() ? Json() : interval_json(report.score_interval());
    json["phases"] = grades_json(report.grades, report.blunders);
    Json& worst = json["worst"] = Json::array();
    for (const Mistake& mistake : report.worst) {
        worst.push_back({{"game", mistake.index + 1}});
        worst.back().update(mistake_json(mistake));
        worst.back()["record"] = short_record(mistake.game);
    }
    return json;
}

Json played_json(const PlayedGame& played) {
    const Outcome outcome = played.outcome(0);
    const auto& forfeit = played.forfeit;
    return {{"first", side_names.at(played.first)},
            {"winner",
             outcome == Outcome::draw ? Json() : Json(side_names[outcome == Outcome::win ? 0 : 1])},
            {"record", short_record(played.game)},
            {"opening_moves", played.opening_moves},
            {"forfeit", forfeit ? fault_json(forfeit->cause, forfeit->reason) : Json()}};
}

}  // namespace

std::string report_text(const Match& match) {
    const std::size_t count = match.games().size();
    std::string text = fmt::format("{} game{}, {}, seed {}\n", count, count == 1 ? "" : "s",
                                   in_words(match.rules()), match.seed());
    std::string worst;
    for (const Side side : both_sides) {
        const SideReport report = match.report(side);
        text += side_text(match, side, report);
        worst += worst_text(match, side, report.worst);
    }
    return text + forfeits_text(match) + worst;
}

std::string report_json(const Match& match) {
    Json json = rules_json(match.rules());
    json["seed"] = match.seed();
    for (const Side side : both_sides) json[std::string(side_names[side])] = side_json(match, side);
    Json& games = json["games"] = Json::array();
    for (const PlayedGame& played : match.games()) games.push_back(played_json(played));
    return json_line(json);
}

}  // namespace quarto
