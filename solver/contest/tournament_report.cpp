#include "contest/tournament_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "contest/report_parts.hpp"

namespace quarto {
namespace {

/// Only the causes that somebody has forfeited by get a column.
std::vector<ForfeitCause> causes_among(const std::vector<RatedEntrant>& rows) {
    std::vector<ForfeitCause> causes;
    for (const ForfeitCause cause : forfeit_causes) {
        if (std::ranges::any_of(rows,
                                [&](const auto& row) { return row.forfeited.contains(cause); }))
            causes.push_back(cause);
    }
    return causes;
}

std::string row_text(const RatedEntrant& row, const std::vector<ForfeitCause>& causes) {
    const auto [elo, interval] = row.rating;
    const Results& results = row.performance.results;
    std::string text =
        fmt::format("{:6}{:>16}{:10.1f}{:7}{:7}{:7}", std::lround(elo),
                    fmt::format("{} to {}", std::lround(interval.low), std::lround(interval.high)),
                    results.score(), results.wins, results.draws, results.losses);
    for (const ForfeitCause cause : causes)
        text += fmt::format("{:9}",
                            row.performance.forfeits_by_cause.at(static_cast<std::size_t>(cause)));
    return fmt::format("{}{:9.2f}  {}\n", text, 1000 * row.performance.mean_seconds(),
                       printable(row.name));
}

/// A count alone would not tell a bot's author what to mend.
std::string reasons_text(const std::vector<RatedEntrant>& rows) {
    std::vector<std::string> reasons;
    for (const RatedEntrant& row : rows) {
        for (const auto& [cause, games] : row.forfeited)
            reasons.push_back(fmt::format("{} {}", row.name, games.front().forfeit.reason));
    }
    return faults_text("The first forfeit of each kind", reasons);
}

Json forfeits_json(const std::vector<RatedEntrant>& rows) {
    Json forfeits = Json::array();
    for (const RatedEntrant& row : rows) {
        for (const auto& [cause, games] : row.forfeited) {
            for (const ForfeitedGame& game : games) {
                forfeits.push_back({{"name", row.name}, {"opponent", game.opponent}});
                forfeits.back().update(fault_json(cause, game.forfeit.reason));
                forfeits.back()["record"] = game.record;
            }
        }
    }
    return forfeits;
}

bool was_cut_short(const Tournament& tournament) {
    return tournament.played() < tournament.planned();
}

}  // namespace

std::string report_text(const Tournament& tournament) {
    const TournamentTerms& terms = tournament.terms();
    const std::vector<RatedEntrant> rows = tournament.standings();
    const std::vector<ForfeitCause> causes = causes_among(rows);
    std::string text =
        was_cut_short(tournament)
            ? fmt::format("Cut short: {} of {}", tournament.played(), tournament.planned())
            : std::to_string(tournament.played());
    text += fmt::format(" games, {}, seed {}\n\n", in_words(terms.rules), terms.match.seed);
    text += "rating    95% interval     score    won   drew   lost";
    for (const ForfeitCause cause : causes) text += fmt::format("{:>9}", to_string(cause));
    text += "  ms/move  player\n";
    for (const RatedEntrant& row : rows) text += row_text(row, causes);
    return text + reasons_text(rows);
}

std::string report_json(const Tournament& tournament) {
    const std::vector<RatedEntrant> rows = tournament.standings();
    Json json = rules_json(tournament.terms().rules);
    json.update({{"seed", tournament.terms().match.seed}, {"games", tournament.played()}});
    if (was_cut_short(tournament)) json["stopped"] = true;
    for (const RatedEntrant& row : rows) {
        Json entry{{"name", row.name},
                   {"rating", row.rating.elo},
                   {"interval", interval_json(row.rating.interval)},
                   {"games", row.performance.results.games()}};
        entry.update(performance_json(row.performance));
        entry["against"] = row.against;
        json["standings"].push_back(std::move(entry));
    }
    json["forfeits"] = forfeits_json(rows);
    return json_line(json);
}

}  // namespace quarto
