#include "contest/report_parts.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace quarto {
namespace {

/// Of an entry of `ByPhase`.
std::string phase_name(std::size_t index) {
    return index < phases.size() ? std::string(phases[index].name) : "all";
}

}  // namespace

Json interval_json(Interval interval) { return Json::array({interval.low, interval.high}); }

std::string results_text(const Results& results) {
    return fmt::format("won {}, drew {}, lost {}", results.wins, results.draws, results.losses);
}

Json results_json(const Results& results) {
    return {{"wins", results.wins}, {"draws", results.draws}, {"losses", results.losses}};
}

Json performance_json(const Performance& performance) {
    Json json{{"score", performance.results.score()}};
    json.update(results_json(performance.results));
    json["forfeits"] = performance.forfeits();
    for (std::size_t i = 0; i < forfeit_causes.size(); ++i)
        json["forfeits_by_cause"][to_string(forfeit_causes[i])] = performance.forfeits_by_cause[i];
    json.update({{"turns", performance.turns},
                 {"mean_seconds", performance.mean_seconds()},
                 {"longest_seconds", performance.longest_seconds}});
    return json;
}

std::string grades_text(const Grades& grades, std::span<const Evidence> blunders) {
    std::string text = "  phase   pieces  decisions  inaccuracies  blunders    rate";
    text += blunders.empty() ? "\n" : "  95% interval\n";
    for (std::size_t i = 0; i < grades.tallies.size(); ++i) {
        const Tally& tally = grades.tallies[i];
        const std::string pieces =
            i < phases.size() ? fmt::format("{}-{}", phases[i].fewest, phases[i].most) : "";
        text += fmt::format("  {:7}{:>7}{:11}{:14}{:10}", phase_name(i), pieces, tally.decisions,
                            tally.inaccuracies, tally.blunders);
        if (tally.decisions > 0) text += fmt::format("{:7.1f}%", 100 * tally.blunder_rate());
        if (tally.decisions > 0 && !blunders.empty()) {
            const auto [low, high] = blunders[i].interval();
            text += fmt::format("  {:.1f}% to {:.1f}%", 100 * low, 100 * high);
        }
        text += '\n';
    }
    return text;
}

Json grades_json(const Grades& grades, std::span<const Evidence> blunders) {
    Json json;
    for (std::size_t i = 0; i < grades.tallies.size(); ++i) {
        const Tally& tally = grades.tallies[i];
        const bool any = tally.decisions > 0;
        Json& row =
            json[phase_name(i)] = {{"decisions", tally.decisions},
                                   {"inaccuracies", tally.inaccuracies},
                                   {"blunders", tally.blunders},
                                   {"blunder_rate", any ? Json(tally.blunder_rate()) : Json()}};
        if (!blunders.empty())
            row["interval"] = any ? interval_json(blunders[i].interval()) : Json();
    }
    return json;
}

std::string mistake_text(const Mistake& mistake) {
    return fmt::format("played {} ({}), best {} ({})", to_string(mistake.move()),
                       to_string(mistake.value), to_string(mistake.best.front()),
                       to_string(mistake.best_value));
}

Json mistake_json(const Mistake& mistake) {
    return {{"position", to_string(mistake.position())},
            {"move", to_string(mistake.move())},
            {"value", value_json(mistake.value)},
            {"best", names(mistake.best)},
            {"best_value", value_json(mistake.best_value)}};
}

std::string faults_text(std::string_view heading, std::span<const std::string> rows) {
    constexpr std::size_t most_shown = 10;
    if (rows.empty()) return "";
    std::string text = fmt::format("\n{}:\n", heading);
    for (const std::string& row : rows.first(std::min(rows.size(), most_shown)))
        text += fmt::format("  {}\n", printable(row));
    if (rows.size() > most_shown)
        text += fmt::format("  and {} more, which --json lists\n", rows.size() - most_shown);
    return text;
}

Json fault_json(ForfeitCause cause, std::string_view reason) {
    return {{"cause", to_string(cause)}, {"reason", reason}};
}

}  // namespace quarto
