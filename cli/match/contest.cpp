#include "cli/match/contest.hpp"

#include <fmt/format.h>

#include "cli/terminal/terminal.hpp"
#include "contest/solver_player.hpp"

namespace quarto::cli {

std::vector<Option> bot_options() {
    return {{"move-time", "SECONDS", "for each move of a bot (default 1)"},
            {"start-time", "SECONDS", "for a bot to get ready (default 10)"},
            {"trace", "", "show on standard error all that the bots hear and say"}};
}

BotTerms read_bot_terms(const Arguments& arguments) {
    BotTerms terms{.trace = arguments.has("trace")};
    terms.move_seconds = arguments.seconds("move-time").value_or(terms.move_seconds);
    terms.start_seconds = arguments.seconds("start-time").value_or(terms.start_seconds);
    return terms;
}

Option opening_option() {
    return {"opening", "PIECES", "placed at random to start a game (default 2)"};
}

MatchTerms read_match_terms(const Arguments& arguments) {
    MatchTerms terms;
    if (const auto pieces = arguments.number("opening", 0, MatchTerms::longest_opening))
        terms.opening = static_cast<int>(*pieces);
    terms.seed = arguments.number("seed", 0, UINT64_MAX).value_or(terms.seed);
    return terms;
}

std::unique_ptr<Contestant> contestant_for(const std::string& label, const std::string& text,
                                           const Solver& solver, const BotTerms& terms) {
    if (!strength_named(text) && !number_from<int>(text))
        return std::make_unique<Bot>(label, text, terms);
    return std::make_unique<SolverPlayer>(solver, parse_strength(text), &catch_interrupts());
}

bool take_steps(std::string_view unit, std::uint64_t done, std::uint64_t count,
                const BotTerms& terms, const std::function<bool()>& step) try {
    catch_termination();
    ProgressLine progress;
    for (std::uint64_t number = done + 1; number <= count; ++number) {
        if (!terms.trace)
            progress.show(
                fmt::format("{} {} of {}. Ctrl-C reports on those finished.", unit, number, count));
        if (!step()) return false;
    }
    return true;
} catch (const ProcessError&) {
    if (!interrupted()) throw;
    return false;
}

}  // namespace quarto::cli
