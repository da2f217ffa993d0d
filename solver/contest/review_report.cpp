#include "contest/review_report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "api/json.hpp"
#include "base/text.hpp"
#include "contest/report_parts.hpp"

namespace quarto {
namespace {

/// A row for each tactic, and one for the wins that need no name.
std::string tactics_text(const PlayerSummary& player) {
    const auto row = [](std::string_view name, auto fell_for, auto missed) {
        return fmt::format("  {:16}{:>8}{:>8}\n", name, fell_for, missed);
    };
    std::string text = row("tactic", "fell for", "missed") +
                       row("a win at once", player.gave_a_win, player.missed_a_win);
    for (const Pattern pattern : all_patterns) {
        const auto index = static_cast<std::size_t>(pattern);
        text += row(in_words(pattern), player.fell_for.at(index),
                    pattern == Pattern::own_goal ? "-" : std::to_string(player.missed.at(index)));
    }
    return text;
}

Json tactics_json(const PlayerSummary& player) {
    Json json;
    for (const Pattern pattern : all_patterns) {
        const auto index = static_cast<std::size_t>(pattern);
        json[std::string(to_string(pattern))] = {{"fell_for", player.fell_for.at(index)},
                                                 {"missed", player.missed.at(index)}};
    }
    return json;
}

}  // namespace

std::string summary_text(const ReviewSummary& summary) {
    std::string text =
        fmt::format("Summary of {} game{}\n", summary.games, summary.games == 1 ? "" : "s");
    for (const PlayerSummary& player : summary.players) {
        text += fmt::format("\n{}: {}", printable(player.name), results_text(player.results));
        if (player.unfinished > 0) text += fmt::format(", {} unfinished", player.unfinished);
        if (player.unknown > 0) text += fmt::format("; moves not graded: {}", player.unknown);
        text += '\n' + tactics_text(player) + '\n' + grades_text(player.grades);
    }
    return text;
}

std::string review_json_line(const std::string& file, const Game& game, const Review& review) {
    Json json{{"file", file}};
    json.update(review_json(game, review));
    return json_line(json);
}

std::string summary_json_line(const ReviewSummary& summary) {
    Json players = Json::array();
    for (const PlayerSummary& player : summary.players) {
        Json entry{{"name", player.name}};
        entry.update(results_json(player.results));
        entry.update({{"unfinished", player.unfinished}, {"unknown", player.unknown}});
        entry["tactics"] = tactics_json(player);
        entry["phases"] = grades_json(player.grades);
        players.push_back(std::move(entry));
    }
    return json_line(Json{{"games", summary.games}, {"players", players}});
}

}  // namespace quarto
