#include "cli/bench/causes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/bench/suite.hpp"
#include "cli/terminal/terminal.hpp"
#include "explain/threats.hpp"
#include "game/families.hpp"
#include "game/game.hpp"
#include "game/words.hpp"

namespace quarto::cli::bench {
namespace {

struct SignFault {
    std::string_view when;
    bool (*reverses)(const Position&);
};

constexpr std::array<SignFault, 5> sign_faults{{
    {"everywhere", [](const Position&) { return true; }},
    {"where a piece is to be given", [](const Position& p) { return !p.hand(); }},
    {"where a piece is to be placed", [](const Position& p) { return p.hand().has_value(); }},
    {"on the first player's turns",
     [](const Position& p) { return player_to_act(p) == Player::first; }},
    {"on the second player's turns",
     [](const Position& p) { return player_to_act(p) == Player::second; }},
}};

int half_moves(const Position& position, int placements) {
    return 2 * placements - (position.hand() ? 1 : 0);
}

struct UnitFault {
    std::string_view counts;
    int (*convert)(const Position&, int placements);
};

constexpr std::array<UnitFault, 7> unit_faults{{
    {"half-moves, both gifts and placements", half_moves},
    {"half-moves, and the call", [](const Position& p, int d) { return half_moves(p, d) + 1; }},
    {"only the winner's placements", [](const Position&, int d) { return (d + 1) / 2; }},
    {"one placement too few", [](const Position&, int d) { return d - 1; }},
    {"one placement too many", [](const Position&, int d) { return d + 1; }},
    {"from the empty board", [](const Position& p, int d) { return p.placed() + d; }},
    {"the squares left empty at the end",
     [](const Position& p, int d) { return p.empty_squares().size() - d; }},
}};

void add_faults_of_form(std::span<const Answer> answers, std::vector<Cause>& causes) {
    for (const SignFault& fault : sign_faults) {
        const auto fits = [&](const Answer& answer) {
            return answer.theirs == (fault.reverses(answer.position) ? -answer.ours : answer.ours);
        };
        if (!std::ranges::all_of(answers, fits)) continue;
        causes.push_back({"sign", fmt::format("The sign is reversed {}. A value is that of the "
                                              "player to act, who may be giving or placing.",
                                              fault.when)});
    }
    for (const UnitFault& fault : unit_faults) {
        const auto fits = [&](const Answer& answer) {
            Value value = answer.ours;
            if (value.distance) value.distance = fault.convert(answer.position, *value.distance);
            return answer.theirs == value;
        };
        if (!std::ranges::all_of(answers, fits)) continue;
        causes.push_back({"distance", fmt::format("The distance counts {}. It should count the "
                                                  "placements to come, the winning one included.",
                                                  fault.counts)});
    }
}

struct RuleFault {
    Rules rules;
    Cause cause;
};

/// The rules that are one slip away from these. No two are the same.
std::vector<RuleFault> rule_faults(const Rules& rules) {
    std::vector<RuleFault> faults;
    const auto add = [&](const Rules& other, std::string_view kind, std::string text) {
        if (other != rules && std::ranges::count(faults, other, &RuleFault::rules) == 0)
            faults.push_back({other, {kind, std::move(text)}});
    };
    const auto add_rules = [&](const Rules& other) {
        const std::string options = as_options(other);
        add(other, "rules",
            fmt::format("It plays by other rules: {}. To check it under those, give{}.",
                        in_words(other), options.empty() ? " no option for the rules" : options));
    };
    const auto lines_but = [&](std::span<const SquareSet> left_out) {
        std::vector<SquareSet> lines(rules.lines().begin(), rules.lines().end());
        for (const SquareSet line : left_out) std::erase(lines, line);
        return lines;
    };
    const auto add_without = [&](std::span<const SquareSet> left_out, std::string text) {
        const auto lines = lines_but(left_out);
        if (!lines.empty()) add(Rules(lines, rules.traits()), "line", std::move(text));
    };

    for (const Layout layout : {Layout::standard, Layout::squares, Layout::torus})
        add_rules(Rules(layout, rules.traits()));
    for (unsigned traits = 1; traits <= TraitSet::all().bits(); ++traits)
        add_rules(rules.with(TraitSet(traits)));
    for (const SquareSet line : rules.lines())
        add_without({&line, 1}, fmt::format("A line is missing: {}.", line_name(line)));
    for (const Family& family : families) {
        const auto members = family.lines();
        add_without(members, fmt::format("Lines are missing: the {}.", family.name));
        auto more = lines_but(members);
        more.insert(more.end(), members.begin(), members.end());
        if (more.size() <= Rules::most_lines) add_rules(Rules(more, rules.traits()));
    }
    return faults;
}

bool plays_by(const Solver& solver, const Answer& answer, const Query& query) {
    const Position position = as_sent(answer.position);
    if (!can_call(solver.rules(), position))
        return solver.evaluate(position, query).value == answer.theirs;
    // Under those rules a line already stands. A solver may see that, or look only at new lines.
    const Value& theirs = *answer.theirs;
    return (theirs.outcome != Outcome::draw && theirs.distance.value_or(0) <= 1) ||
           solver.evaluate(position.lapsed(), query).value == theirs;
}

}  // namespace

std::vector<Cause> find_causes(std::vector<Answer> answers, const Rules& rules,
                               const Settings& settings, bool weak) {
    std::erase_if(answers, [](const Answer& answer) { return !answer.theirs; });
    std::vector<Cause> causes;
    add_faults_of_form(answers, causes);

    // Most faults are ruled out at once by a wrong answer, and late positions cost least.
    std::ranges::sort(answers, std::greater(), [](const Answer& answer) {
        return std::pair(answer.is_wrong(), answer.position.placed());
    });
    const Query query{.weak = weak, .cancel = &catch_interrupts()};
    for (RuleFault& fault : rule_faults(rules)) {
        const Solver solver(fault.rules, settings);
        const auto fits = [&](const Answer& answer) { return plays_by(solver, answer, query); };
        if (std::ranges::all_of(answers, fits)) causes.push_back(std::move(fault.cause));
    }

    const auto has_right_outcome = [](const Answer& answer) {
        return answer.theirs->outcome == answer.ours.outcome;
    };
    if (causes.empty() && std::ranges::all_of(answers, has_right_outcome)) {
        causes.push_back({"distance",
                          "Only distances are wrong. The winner takes the shortest way, and the "
                          "loser the longest. --weak checks outcomes only."});
    }
    return causes;
}

}  // namespace quarto::cli::bench
