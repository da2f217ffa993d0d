#include "cli/bench/diagnosis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/control.hpp"
#include "cli/bench/reproduce.hpp"
#include "cli/terminal/explain.hpp"
#include "cli/terminal/terminal.hpp"
#include "explain/threats.hpp"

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

/// The wins at once that a wrong answer overlooks: each line, with each trait.
std::vector<std::string> missed_lines(const Rules& rules, const Position& position) {
    std::vector<std::string> lines;
    if (!position.hand()) return lines;
    for (const Threat& threat : single_threats(rules, position, {*position.hand()})) {
        lines.push_back(fmt::format("{} (the trait {}), so the piece in hand wins on {}",
                                    describe_line(position, threat.line, threat.traits),
                                    to_string(threat.traits), to_string(threat.gap)));
    }
    return lines;
}

std::string say_cause(const Cause& cause) {
    std::string text;
    for (const std::string_view part : split(cause.text, "\n"))
        text += wrapped(part, text.empty() ? "  " : "    ");
    return text;
}

}  // namespace

Diagnosis::Diagnosis(const RivalRun& run, std::vector<Answer> evidence, Rival rival,
                     const Rules& rules, Settings settings, bool in_full)
    : rival_(std::move(rival)),
      settings_(std::move(settings)),
      solver_(rules, settings_),
      evidence_(std::move(evidence)) {
    rival_.quiet = true;  // it is about to be started many times
    std::ranges::copy(run.answers, std::back_inserter(evidence_));
    for (std::size_t i = 0; i < run.answers.size(); ++i) {
        if (run.answers[i].is_wrong()) disagreements_.push_back({run.answers[i], i});
    }
    try {
        if (run.crash) reproduced_.push_back(crash_cause(rival_, run));
        if (run.late && disagreements_.empty()) {
            if (auto hang = hang_cause(rival_, run)) reproduced_.push_back(std::move(*hang));
        }
        if (!disagreements_.empty()) trace(run, in_full);
    } catch (const ResourceError& error) {
        not_shrunk_ = error.what();
    }
    if (!disagreements_.empty() && !has_state_ && !interrupted())
        fitting_ = find_causes(std::move(evidence_), rules, settings_, rival_.weak);
}

void Diagnosis::trace(const RivalRun& run, bool in_full) {
    const std::span all(disagreements_);
    const std::size_t few = listed().size();
    ask_again(all.first(std::min<std::size_t>(few, 3)));  // the earliest need the fewest rows
    std::ranges::stable_sort(all, std::greater(),
                             [](const Disagreement& each) { return lateness(each.found); });
    ask_again(all.first(few));
    if (has_state_) {
        const Disagreement earliest = std::ranges::min(all, {}, [](const Disagreement& each) {
            return std::pair(!each.right_alone, each.index);
        });
        reproduced_.push_back(state_cause(rival_, run.answers, earliest.index));
        return shrink_alone();
    }
    // A few first, so that a solver too slow for all the children still gets some.
    const Rules& rules = solver_.rules();
    shrink(all.first(few), rival_, Asking::together, rules, settings_, evidence_);
    if (in_full) shrink(all.subspan(few), rival_, Asking::together, rules, settings_, evidence_);
    if (const Disagreement* unsteady = first_unsteady()) {
        has_state_ = true;
        reproduced_.push_back(state_cause_of(*unsteady, run));
        shrink_alone();
    }
}

void Diagnosis::ask_again(std::span<Disagreement> some) {
    for (Disagreement& each : some) {
        each.right_alone = each.right_alone || ask_alone(rival_, each.found).is_right();
        has_state_ = has_state_ || each.right_alone;
    }
}

const Disagreement* Diagnosis::first_unsteady() const {
    constexpr double most_seconds = 2;  // beyond those that are listed
    const Control clock;
    for (std::size_t i = 0; i < disagreements_.size(); ++i) {
        const auto& smallest = disagreements_[i].smallest;
        if (!smallest || (i >= most_listed && clock.seconds() > most_seconds)) break;
        if (ask_alone(rival_, *smallest).theirs != smallest->theirs) return &disagreements_[i];
    }
    return nullptr;
}

Cause Diagnosis::state_cause_of(const Disagreement& unsteady, const RivalRun& run) const {
    const Answer& smallest = unsteady.smallest.value();
    if (!ask_alone(rival_, smallest).is_right()) {
        return {"state", fmt::format("It gives one wrong answer when asked {} alone, and another "
                                     "after other rows. So something that it keeps is at fault.",
                                     to_string(smallest.position))};
    }
    const std::vector<Answer>& rows = unsteady.asked_with ? *unsteady.asked_with : run.answers;
    const auto row = std::ranges::find_if(rows, [&](const Answer& answer) {
        return answer.position == smallest.position && answer.is_wrong();
    });
    return state_cause(rival_, rows, static_cast<std::size_t>(row - rows.begin()));
}

/// What it says among other positions cannot be trusted, so each is asked in a process of its own.
void Diagnosis::shrink_alone() {
    for (Disagreement& each : disagreements_) each.smallest.reset();
    for (Disagreement& each : std::span(disagreements_).first(listed().size())) {
        if (each.right_alone) continue;
        Disagreement alone{ask_alone(rival_, each.found), each.index};
        shrink({&alone, 1}, rival_, Asking::alone, solver_.rules(), settings_, evidence_);
        each.smallest = alone.smallest;
    }
}

std::string Diagnosis::text() const {
    return (disagreements_.empty() ? "" : say_list() + say_smallest()) + say_causes();
}

Json Diagnosis::json() const {
    Json json{{"disagreements", Json::array()}, {"causes", Json::array()}};
    for (const auto& [found, index, smallest, asked_with, right_alone] : disagreements_) {
        Json each{{"position", to_string(found.position)}};
        each.update(both_json(found));
        each["smallest"] = smallest ? Json(to_string(smallest->position)) : Json();
        if (smallest) each["at_smallest"] = both_json(*smallest);
        const auto missed = missed_lines(solver_.rules(), smallest.value_or(found).position);
        if (!missed.empty()) each["missed"] = missed;
        if (right_alone) each["right_alone"] = true;
        json["disagreements"].push_back(each);
    }
    for (const auto& causes : {reproduced_, fitting_}) {
        for (const auto& [kind, text, rows] : causes) {
            json["causes"].push_back({{"kind", kind}, {"text", text}});
            if (!rows.empty()) json["causes"].back()["rows"] = rows;
        }
    }
    if (not_shrunk_) json["not_shrunk"] = *not_shrunk_;
    return json;
}

std::span<const Disagreement> Diagnosis::listed() const {
    return std::span(disagreements_).first(std::min(disagreements_.size(), most_listed));
}

std::string Diagnosis::say_list() const {
    const auto row = [](auto... cells) { return fmt::format("{:23}{:9}{:9}{}\n", cells...); };
    std::string text = '\n' + row("disagreement", "ours", "theirs", "smallest");
    for (const auto& [found, index, smallest, asked_with, right_alone] : listed()) {
        text += row(to_string(found.position), to_string(found.ours), to_string(*found.theirs),
                    smallest      ? to_string(smallest->position)
                    : right_alone ? "right when asked alone"
                                  : "?");
    }
    if (const std::size_t more = disagreements_.size() - listed().size(); more > 0)
        text += fmt::format("and {} more, which --json lists\n", with_commas(more));
    return not_shrunk_ ? fmt::format("{}Not all were shrunk: {}\n", text, *not_shrunk_) : text;
}

std::string Diagnosis::say_smallest() const {
    std::optional<Answer> latest;
    for (const auto& [found, index, smallest, asked_with, right_alone] : listed()) {
        if (smallest && (!latest || lateness(*smallest) > lateness(*latest))) latest = smallest;
    }
    if (!latest) return "";
    const auto moves = moves_of(latest->position);
    std::string missed;
    for (const std::string& line : missed_lines(solver_.rules(), latest->position))
        missed += labelled("Missed", line);
    return fmt::format(
        "\nThe solvers disagree here, and agree after each move that does not end the game:\n"
        "{}{}{}{}\n{}",
        draw_values(solver_.rules(), latest->position, moves),
        labelled("Ours", to_string(latest->ours)), labelled("Theirs", to_string(*latest->theirs)),
        missed, list_moves(moves));
}

std::string Diagnosis::say_causes() const {
    std::string text;
    for (const Cause& cause : reproduced_)
        text += "\nThe other solver has a fault.\n" + say_cause(cause);
    if (disagreements_.empty() || has_state_) return text;
    text += fmt::format("\n{} fits all of the other solver's answers.\n",
                        fitting_.empty()       ? "No simple cause"
                        : fitting_.size() == 1 ? "One cause"
                                               : "Each of these causes");
    for (const Cause& cause : fitting_) text += say_cause(cause);
    return text;
}

std::vector<MoveValue> Diagnosis::moves_of(const Position& position) const {
    return solver_.evaluate_moves(position, {.weak = rival_.weak, .cancel = &catch_interrupts()})
        .moves;
}

}  // namespace quarto::cli::bench
