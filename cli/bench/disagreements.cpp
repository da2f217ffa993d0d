#include "cli/bench/disagreements.hpp"

#include <unordered_map>
#include <unordered_set>

#include "cli/bench/suite.hpp"

namespace quarto::cli::bench {
namespace {

using Answers = std::unordered_map<Position, Answer>;

/// A solver need not know what to say of a game that is over.
std::vector<Position> open_children(const Rules& rules, const Position& position) {
    std::vector<Position> children;
    for (const Move move : legal_moves(rules, position)) {
        const Position child = position.after(move);
        if (!child.is_full() && !can_call(rules, child)) children.push_back(child);
    }
    return children;
}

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

}  // namespace

void shrink(std::span<Disagreement> disagreements, const Rival& rival, const Rules& rules,
            const Settings& settings, std::vector<Answer>& evidence) {
    std::vector<Descent> descents;
    for (Disagreement& each : disagreements) descents.push_back({&each, each.found});
    while (!descents.empty()) {
        Answers answers;
        if (const auto children = all_children(rules, descents); !children.empty()) {
            const auto values = solve_all(rules, settings, children, rival.weak).values;
            const RivalRun run = rival.ask(own_answers(children, values));
            rival.require_all(run, "about later positions");
            for (const Answer& answer : run.answers) answers.emplace(answer.position, answer);
            evidence.insert(evidence.end(), run.answers.begin(), run.answers.end());
        }
        std::vector<Descent> deeper;
        for (const auto& [from, at] : descents) {
            if (const auto child = worst_child(rules, at.position, answers)) {
                deeper.push_back({from, *child});
            } else {
                from->smallest = at;
            }
        }
        descents = std::move(deeper);
    }
}

}  // namespace quarto::cli::bench
