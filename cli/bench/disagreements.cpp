#include "cli/bench/disagreements.hpp"

#include <unordered_map>
#include <unordered_set>

#include "cli/bench/suite.hpp"

namespace quarto::cli::bench {
namespace {

using Answers = std::unordered_map<Position, Answer>;

/// A wrong outcome is easier to see than a wrong distance.
std::optional<Answer> worst_child(const Rules& rules, const Position& position,
                                  const Answers& answers) {
    std::optional<Answer> worst;
    for (const Position& child : open_children(rules, position)) {
        const Answer& answer = answers.at(child);
        if (answer.theirs->outcome != answer.ours.outcome) return answer;
        if (answer.is_wrong() && !worst) worst = answer;
    }
    return worst;
}

struct Descent {
    Disagreement* from;
    Answer at;
};

std::vector<Position> all_children(const Rules& rules, const std::vector<Descent>& descents) {
    std::vector<Position> children;
    std::unordered_set<Position> seen;
    for (const Descent& descent : descents) {
        for (const Position& child : open_children(rules, descent.at.position)) {
            if (seen.insert(child).second) children.push_back(child);
        }
    }
    return children;
}

std::vector<Answer> ask_all(const Rival& rival, Asking asking, std::vector<Answer> asked) {
    if (asking == Asking::alone) {
        for (Answer& answer : asked) answer = ask_alone(rival, answer);
        return asked;
    }
    RivalRun run = rival.ask(std::move(asked));
    rival.require_all(run, "about later positions");
    return std::move(run.answers);
}

}  // namespace

Answer ask_alone(const Rival& rival, const Answer& answer) {
    const RivalRun run = rival.ask({answer});
    rival.require_all(run, "about one position");
    return run.answers.front();
}

void shrink(std::span<Disagreement> disagreements, const Rival& rival, Asking asking,
            const Rules& rules, const Settings& settings, std::vector<Answer>& evidence) {
    std::vector<Descent> descents;
    for (Disagreement& each : disagreements) descents.push_back({&each, each.found});
    while (!descents.empty()) {
        Answers answers;
        const auto asked = std::make_shared<std::vector<Answer>>();
        if (const auto children = all_children(rules, descents); !children.empty()) {
            const auto values = solve_all(rules, settings, children, rival.weak).values;
            *asked = ask_all(rival, asking, own_answers(children, values));
            for (const Answer& answer : *asked) answers.emplace(answer.position, answer);
            evidence.insert(evidence.end(), asked->begin(), asked->end());
        }
        std::vector<Descent> deeper;
        for (const auto& [from, at] : descents) {
            if (const auto child = worst_child(rules, at.position, answers)) {
                deeper.push_back({from, *child});
                from->asked_with = asked;
            } else {
                from->smallest = at;
            }
        }
        descents = std::move(deeper);
    }
}

}  // namespace quarto::cli::bench
