#include "contest/tally_report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace quarto {
namespace {

std::string tally_row(std::string_view phase, std::string_view pieces, const Tally& tally,
                      Rates rates) {
    std::string row = fmt::format("  {:7}{:>7}{:11}{:14}{:10}", phase, pieces, tally.decisions,
                                  tally.inaccuracies, tally.blunders);
    if (tally.decisions == 0) return row + '\n';
    row += fmt::format("{:7.1f}%", 100 * tally.blunder_rate());
    if (rates == Rates::with_interval) {
        const auto [low, high] = tally.blunder_interval();
        row += fmt::format("  {:.1f}% to {:.1f}%", 100 * low, 100 * high);
    }
    return row + '\n';
}

Json tally_json(const Tally& tally, Rates rates) {
    Json json{{"decisions", tally.decisions},
              {"inaccuracies", tally.inaccuracies},
              {"blunders", tally.blunders},
              {"blunder_rate", tally.decisions == 0 ? Json() : Json(tally.blunder_rate())}};
    if (rates == Rates::bare) return json;
    json["interval"] = nullptr;
    if (tally.decisions > 0) {
        const auto [low, high] = tally.blunder_interval();
        json["interval"] = {low, high};
    }
    return json;
}

}  // namespace

Json interval_json(Interval interval) { return Json::array({interval.low, interval.high}); }

std::string tallies_text(PhaseTallies by_phase, const Tally& overall, Rates rates) {
    std::string text = "  phase   pieces  decisions  inaccuracies  blunders    rate";
    text += rates == Rates::with_interval ? "  95% interval\n" : "\n";
    for (std::size_t i = 0; i < phases.size(); ++i) {
        const auto [name, fewest, most] = phases[i];
        text += tally_row(name, fmt::format("{}-{}", fewest, most), by_phase[i], rates);
    }
    return text + tally_row("all", "", overall, rates);
}

Json tallies_json(PhaseTallies by_phase, const Tally& overall, Rates rates) {
    Json json;
    for (std::size_t i = 0; i < phases.size(); ++i) {
        json[std::string(phases[i].name)] = tally_json(by_phase[i], rates);
    }
    json["all"] = tally_json(overall, rates);
    return json;
}

}  // namespace quarto
