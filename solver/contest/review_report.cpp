#include "contest/review_report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "api/json.hpp"
#include "base/text.hpp"
#include "contest/report_parts.hpp"

namespace quarto {

std::string summary_text(const ReviewSummary& summary) {
    std::string text =
        fmt::format("Summary of {} game{}\n", summary.games, summary.games == 1 ? "" : "s");
    for (const PlayerSummary& player : summary.players) {
        text += fmt::format("\n{}: {}", printable(player.name), results_text(player.results));
        if (player.unfinished > 0) text += fmt::format(", {} unfinished", player.unfinished);
        if (player.unknown > 0) text += fmt::format("; moves not graded: {}", player.unknown);
        text += '\n' + grades_text(player.grades);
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
        entry["phases"] = grades_json(player.grades);
        players.push_back(std::move(entry));
    }
    return json_line(Json{{"games", summary.games}, {"players", players}});
}

}  // namespace quarto
