#include "cli/bench/diagnosis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/terminal/explain.hpp"
#include "cli/terminal/terminal.hpp"

namespace quarto::cli::bench {
namespace {

constexpr std::size_t most_listed = 10;

/// Grows with each half-move.
int lateness(const Answer& answer) {
    return 2 * answer.position.placed() + (answer.position.hand() ? 1 : 0);
}

Json both_json(const Answer& answer) {
    return {{"ours", value_json(answer.ours)}, {"theirs", value_json(answer.theirs)}};
}

}  // namespace

Diagnosis::Diagnosis(std::vector<Answer> evidence, const Rival& rival, const Rules& rules,
                     const Settings& settings, bool in_full)
    : solver_(rules, settings), weak_(rival.weak) {
    for (const Answer& answer : evidence) {
        if (answer.is_wrong()) disagreements_.push_back({answer});
    }
    std::ranges::stable_sort(disagreements_, std::greater(),
                             [](const Disagreement& each) { return lateness(each.found); });
    try {
        // A few first, so that a solver too slow for all the children still gets some.
        const std::span all(disagreements_);
        shrink(all.first(listed().size()), rival, rules, settings, evidence);
        if (in_full) shrink(all.subspan(listed().size()), rival, rules, settings, evidence);
    } catch (const ResourceError& error) {
        not_shrunk_ = error.what();
    }
    if (!interrupted()) causes_ = find_causes(std::move(evidence), rules, settings, weak_);
}

std::string Diagnosis::text() const { return say_list() + say_smallest() + say_causes(); }

Json Diagnosis::json() const {
    Json json{{"disagreements", Json::array()}, {"causes", Json::array()}};
    for (const auto& [found, smallest] : disagreements_) {
        Json each{{"position", to_string(found.position)}};
        each.update(both_json(found));
        each["smallest"] = smallest ? Json(to_string(smallest->position)) : Json();
        if (smallest) each["at_smallest"] = both_json(*smallest);
        json["disagreements"].push_back(each);
    }
    for (const auto& [kind, text] : causes_)
        json["causes"].push_back({{"kind", kind}, {"text", text}});
    if (not_shrunk_) json["not_shrunk"] = *not_shrunk_;
    return json;
}

std::span<const Disagreement> Diagnosis::listed() const {
    return std::span(disagreements_).first(std::min(disagreements_.size(), most_listed));
}

std::string Diagnosis::say_list() const {
    const auto row = [](auto... cells) { return fmt::format("{:23}{:9}{:9}{}\n", cells...); };
    std::string text = '\n' + row("disagreement", "ours", "theirs", "smallest");
    for (const auto& [found, smallest] : listed()) {
        text += row(to_string(found.position), to_string(found.ours), to_string(*found.theirs),
                    smallest ? to_string(smallest->position) : "?");
    }
    if (const std::size_t more = disagreements_.size() - listed().size(); more > 0)
        text += fmt::format("and {} more, which --json lists\n", with_commas(more));
    return not_shrunk_ ? fmt::format("{}Not all were shrunk: {}\n", text, *not_shrunk_) : text;
}

std::string Diagnosis::say_smallest() const {
    std::optional<Answer> latest;
    for (const auto& [found, smallest] : listed()) {
        if (smallest && (!latest || lateness(*smallest) > lateness(*latest))) latest = smallest;
    }
    if (!latest) return "";
    const auto moves = moves_of(latest->position);
    return fmt::format(
        "\nThe solvers disagree here, and agree after each move that does not end the game:\n"
        "{}{}{}\n{}",
        draw_values(solver_.rules(), latest->position, moves),
        labelled("Ours", to_string(latest->ours)), labelled("Theirs", to_string(*latest->theirs)),
        list_moves(moves));
}

std::string Diagnosis::say_causes() const {
    std::string text = fmt::format("\n{} fits all of the other solver's answers.\n",
                                   causes_.empty()       ? "No simple cause"
                                   : causes_.size() == 1 ? "One cause"
                                                         : "Each of these causes");
    for (const Cause& cause : causes_) text += wrapped(cause.text, "  ");
    return text;
}

std::vector<MoveValue> Diagnosis::moves_of(const Position& position) const {
    return solver_.evaluate_moves(position, {.weak = weak_, .cancel = &catch_interrupts()}).moves;
}

}  // namespace quarto::cli::bench
