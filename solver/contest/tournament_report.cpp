#include "contest/tournament_report.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "contest/tally_report.hpp"
#include "game/record_text.hpp"

namespace quarto {
namespace {

/// Each with its `name`, `opponent`, `cause`, `reason` and `record`.
Json forfeits_json(const Tournament& tournament) {
    Json forfeits = Json::array();
    for (const auto& [pair, referee] : tournament.pairings()) {
        for (const PlayedGame& played : referee.match().games) {
            if (!played.forfeit) continue;
            const Side winner = played.winner.value();
            forfeits.push_back({{"name", tournament.entrants()[pair[1 - winner]].name},
                                {"opponent", tournament.entrants()[pair[winner]].name},
                                {"cause", played.forfeit->cause()},
                                {"reason", played.forfeit->what()},
                                {"record", short_record(played.game)}});
        }
    }
    return forfeits;
}

std::string forfeits_text(const Json& forfeits) {
    constexpr std::size_t most_shown = 10;
    std::string text = forfeits.empty() ? "" : "\nForfeits:\n";
    for (std::size_t i = 0; i < std::min(forfeits.size(), most_shown); ++i) {
        const auto part = [&](const char* name) {
            return printable(forfeits[i][name].get<std::string>());
        };
        text +=
            fmt::format("  Against {}, {} {}\n", part("opponent"), part("name"), part("reason"));
    }
    return forfeits.size() > most_shown ? text + fmt::format("  and {} more, which --json lists\n",
                                                             forfeits.size() - most_shown)
                                        : text;
}

const Match& any_match(const Tournament& tournament) {
    return tournament.pairings().front().referee.match();
}

}  // namespace

std::string report_text(const Tournament& tournament) {
    const Match& match = any_match(tournament);
    std::string text = fmt::format(
        "{} games, {}, seed {}\n\nrating    95% interval     score    won   drew   lost  player\n",
        tournament.played(), in_words(match.rules), match.seed);
    for (const Placing& placing : tournament.standings()) {
        const auto [elo, interval] = placing.rating;
        text += fmt::format(
            "{:6}{:>16}{:10.1f}{:7}{:7}{:7}  {}\n", std::lround(elo),
            fmt::format("{} to {}", std::lround(interval.low), std::lround(interval.high)),
            placing.score(), placing.wins, placing.draws, placing.losses,
            printable(tournament.entrants()[placing.entrant].name));
    }
    return text + forfeits_text(forfeits_json(tournament));
}

std::string report_json(const Tournament& tournament) {
    const Match& match = any_match(tournament);
    const CrossTable points = tournament.points();
    const std::vector<Entrant>& entrants = tournament.entrants();
    Json json = rules_json(match.rules);
    json.update({{"seed", match.seed}, {"games", tournament.played()}});
    for (const Placing& placing : tournament.standings()) {
        Json against = Json::object();
        for (std::size_t other = 0; other < entrants.size(); ++other) {
            if (other != placing.entrant)
                against[entrants[other].name] = points[placing.entrant][other];
        }
        json["standings"].push_back({{"name", entrants[placing.entrant].name},
                                     {"rating", placing.rating.elo},
                                     {"interval", interval_json(placing.rating.interval)},
                                     {"score", placing.score()},
                                     {"games", placing.games()},
                                     {"wins", placing.wins},
                                     {"draws", placing.draws},
                                     {"losses", placing.losses},
                                     {"forfeits", placing.forfeits},
                                     {"against", against}});
    }
    json["forfeits"] = forfeits_json(tournament);
    return json_line(json);
}

}  // namespace quarto
