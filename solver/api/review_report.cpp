#include "api/review_report.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "api/json.hpp"

namespace quarto {
namespace {

std::string decisions_row(std::string_view phase, std::string_view pieces, const Tally& tally) {
    return fmt::format(
        "  {:7}{:>7}{:11}{:14}{:10}{}\n", phase, pieces, tally.decisions, tally.inaccuracies,
        tally.blunders,
        tally.decisions == 0 ? "" : fmt::format("{:7.1f}%", 100 * tally.blunder_rate()));
}

Json decisions_json(const Tally& tally) {
    return {{"decisions", tally.decisions},
            {"inaccuracies", tally.inaccuracies},
            {"blunders", tally.blunders},
            {"blunder_rate", tally.decisions == 0 ? Json() : Json(tally.blunder_rate())}};
}

/// A name keeps its accents, but nothing that a terminal might act on.
std::string shown_name(std::string name) {
    std::erase_if(name, [](unsigned char c) { return c < ' ' || c == 0x7f; });
    return name;
}

}  // namespace

std::string summary_text(const ReviewSummary& summary) {
    std::string text =
        fmt::format("Summary of {} game{}\n", summary.games, summary.games == 1 ? "" : "s");
    for (const PlayerSummary& player : summary.players) {
        text += fmt::format("\n{}: won {}, drew {}, lost {}", shown_name(player.name), player.won,
                            player.drawn, player.lost);
        if (player.unfinished > 0) text += fmt::format(", {} unfinished", player.unfinished);
        if (player.unknown > 0) text += fmt::format("; moves not graded: {}", player.unknown);
        text += "\n  phase   pieces  decisions  inaccuracies  blunders    rate\n";
        for (std::size_t i = 0; i < phases.size(); ++i) {
            const auto [name, fewest, most] = phases[i];
            text += decisions_row(name, fmt::format("{}-{}", fewest, most), player.by_phase[i]);
        }
        text += decisions_row("all", "", player.overall);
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
        Json entry{{"name", player.name},
                   {"wins", player.won},
                   {"draws", player.drawn},
                   {"losses", player.lost},
                   {"unfinished", player.unfinished},
                   {"unknown", player.unknown}};
        for (std::size_t i = 0; i < phases.size(); ++i) {
            entry["phases"][std::string(phases[i].name)] = decisions_json(player.by_phase[i]);
        }
        entry["phases"]["all"] = decisions_json(player.overall);
        players.push_back(std::move(entry));
    }
    return json_line(Json{{"games", summary.games}, {"players", players}});
}

}  // namespace quarto
