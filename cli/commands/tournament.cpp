// tournament: bots and strengths, all against all, with ratings.
#include <fmt/format.h>

#include "cli/match/contest.hpp"
#include "cli/terminal/terminal.hpp"
#include "contest/tournament_report.hpp"

namespace quarto::cli {
namespace {

/// From NAME=PLAYER, or from a player that is its own name.
Entrant entrant_for(const std::string& operand, const Solver& solver, const BotTerms& terms) {
    const std::size_t sign = operand.find('=');
    // An = in a command's own options is no name's.
    const bool is_named = sign != std::string::npos && sign > 0 && operand.find(" -") > sign;
    const std::string name = is_named ? operand.substr(0, sign) : operand;
    return {name, contestant_for(printable(name), is_named ? operand.substr(sign + 1) : operand,
                                 solver, terms)};
}

Status hold_tournament(const Arguments& arguments) {
    const BotTerms terms = read_bot_terms(arguments);
    const Solver solver(read_rules(arguments), read_settings(arguments));
    const TournamentTerms agreed{
        .rules = solver.rules(),
        .match = read_match_terms(arguments),
        .games = arguments.number("games", 2, TournamentTerms::most_games).value_or(100),
        .folder = arguments.text("records"),
        .others = {{"move time", fmt::format("{:g}", terms.move_seconds)},
                   {"start time", fmt::format("{:g}", terms.start_seconds)}}};
    std::vector<Entrant> entrants;
    for (const std::string& operand : arguments.operands())
        entrants.push_back(entrant_for(operand, solver, terms));
    Tournament tournament(std::move(entrants), agreed, &catch_interrupts());
    const bool finished = take_steps("Game", tournament.played(), tournament.planned(), terms,
                                     [&] { return tournament.play_game(); });
    print(arguments.has("json") ? report_json(tournament) : report_text(tournament));
    return status_after(!finished);
}

const Registration tournament_command("tournament", [] {
    return Command{
        .topic = Topic::bots,
        .summary = "bots and strengths, all against all, with ratings",
        .usage = "NAME=PLAYER... [OPTION...]",
        .description =
            "A player is the command of a UGI bot, or a strength of the solver. Each two play\n"
            "pairs of games that share an opening. Ratings are in Elo, with a mean of 0. A\n"
            "bot that crashes, hangs or moves illegally forfeits that one game.",
        .options =
            std::vector<Option>{
                {"games", "N", "for each two players; even (default 100)"},
                {"seed", "N", "decides the openings and the solver's play (default 0)"},
                opening_option(),
                {"records", "DIR", "keep each game for review, and go on from those kept"}} +
            bot_options() + rules_options() + solver_options() + json_option(),
        .examples = {"tournament mine=\"python3 bot.py\" novice=5 casual=10",
                     "tournament 6 7 8 --games 1000 --records games"},
        .run = hold_tournament};
});

}  // namespace
}  // namespace quarto::cli
