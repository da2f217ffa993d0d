#include "contest/match_report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "api/json.hpp"
#include "contest/grades.hpp"
#include "contest/tally_report.hpp"
#include "game/record_text.hpp"
#include "game/words.hpp"

namespace quarto {
namespace {

constexpr int most_forfeits_shown = 10;

std::string side_text(const Match& match, Side side) {
    const Grades grades = grade(match.games, side);
    std::string text =
        fmt::format("\n{}: {}\n  Score: {} of {} (won {}, drew {}, lost {}{})\n",
                    side == 0 ? "Bot" : "Opponent", match.names[side], grades.score(),
                    match.games.size(), grades.wins, grades.draws, grades.losses,
                    grades.forfeits > 0 ? fmt::format(", {} by forfeit", grades.forfeits) : "");
    if (!match.games.empty()) {
        const auto [low, high] = grades.score_interval();
        text += fmt::format("  95% interval of the score: {:.1f} to {:.1f}\n", low, high);
    }
    if (grades.turns == 0) return text;
    text += fmt::format("  Time per move: {:.1f} ms on average, {:.1f} ms at most\n",
                        1000 * grades.mean_seconds, 1000 * grades.longest_seconds);
    return text + tallies_text(grades.by_phase, grades.overall, Rates::with_interval);
}

std::string forfeits_text(const std::vector<PlayedGame>& games) {
    std::string text;
    int count = 0;
    for (std::size_t i = 0; i < games.size(); ++i) {
        if (!games[i].forfeit || ++count > most_forfeits_shown) continue;
        text += fmt::format("  Game {}: the {} {}\n", i + 1, side_names.at(1 - *games[i].winner),
                            games[i].forfeit->what());
    }
    if (count > most_forfeits_shown) {
        text += fmt::format("  and {} more, which --json lists\n", count - most_forfeits_shown);
    }
    return count == 0 ? "" : "\nForfeits:\n" + text;
}

std::string worst_text(const Match& match, Side side) {
    const std::vector<Blunder> worst = grade(match.games, side).worst;
    if (worst.empty()) return "";
    const std::string review = "quarto-solver review" + as_options(match.rules);

    std::string text = fmt::format("\nThe {}'s worst decisions:\n", side_names[side]);
    for (const Blunder& blunder : worst) {
        const ReviewedMove& move = blunder.move;
        text +=
            fmt::format("  Game {}, {}  played {} ({}), best {} ({})\n    {} --moves \"{}\"\n",
                        blunder.game_index + 1, to_string(blunder.position()), to_string(move.move),
                        to_string(*move.value), to_string(move.best.front()),
                        to_string(*move.best_value), review, to_string(blunder.game.moves()));
    }
    return text;
}

Json blunder_json(const Blunder& blunder) {
    return {
        {"game", blunder.game_index + 1},       {"position", to_string(blunder.position())},
        {"move", to_string(blunder.move.move)}, {"value", value_json(blunder.move.value)},
        {"best", names(blunder.move.best)},     {"best_value", value_json(blunder.move.best_value)},
        {"record", short_record(blunder.game)}};
}

Json side_json(const std::string& name, const Grades& grades) {
    Json json{{"name", name},
              {"score", grades.score()},
              {"wins", grades.wins},
              {"draws", grades.draws},
              {"losses", grades.losses},
              {"forfeits", grades.forfeits},
              {"turns", grades.turns},
              {"mean_seconds", grades.mean_seconds},
              {"longest_seconds", grades.longest_seconds}};
    json["interval"] = grades.wins + grades.draws + grades.losses > 0
                           ? interval_json(grades.score_interval())
                           : Json();
    json["phases"] = tallies_json(grades.by_phase, grades.overall, Rates::with_interval);
    Json& worst = json["worst"] = Json::array();
    for (const Blunder& blunder : grades.worst) worst.push_back(blunder_json(blunder));
    return json;
}

Json played_json(const PlayedGame& played) {
    Json json{{"first", side_names.at(played.first)},
              {"winner", played.winner ? Json(side_names.at(*played.winner)) : Json()},
              {"record", short_record(played.game)},
              {"opening_moves", played.game.moves().size() - played.decisions.size()},
              {"forfeit", nullptr}};
    if (played.forfeit) {
        json["forfeit"] = {{"cause", played.forfeit->cause()}, {"reason", played.forfeit->what()}};
    }
    return json;
}

}  // namespace

std::string report_text(const Match& match) {
    const std::size_t count = match.games.size();
    return fmt::format("{} game{}, {}, seed {}\n", count, count == 1 ? "" : "s",
                       in_words(match.rules), match.seed) +
           side_text(match, 0) + side_text(match, 1) + forfeits_text(match.games) +
           worst_text(match, 0) + (match.against_solver ? "" : worst_text(match, 1));
}

std::string report_json(const Match& match) {
    Json json = rules_json(match.rules);
    json["seed"] = match.seed;
    for (Side side = 0; side < side_names.size(); ++side) {
        json[std::string(side_names[side])] =
            side_json(match.names[side], grade(match.games, side));
    }
    Json& games = json["games"] = Json::array();
    for (const PlayedGame& played : match.games) games.push_back(played_json(played));
    return json_line(json);
}

}  // namespace quarto
