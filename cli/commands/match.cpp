// match: a bot against the solver or another bot, with every decision graded.
#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/match/contest.hpp"
#include "cli/terminal/saving.hpp"
#include "cli/terminal/terminal.hpp"
#include "contest/match_report.hpp"
#include "contest/solver_player.hpp"
#include "game/record_text.hpp"
#include "game/words.hpp"

namespace quarto::cli {
namespace {

std::unique_ptr<Contestant> opponent_for(const Arguments& arguments, const Solver& solver,
                                         const BotTerms& terms) {
    if (const auto command = arguments.text("against")) {
        if (arguments.has("strength"))
            throw InputError("--strength is the solver's, which does not play with --against");
        return std::make_unique<Bot>(std::string(side_names[1]), *command, terms);
    }
    return std::make_unique<SolverPlayer>(
        solver, parse_strength(arguments.text("strength").value_or("perfect")),
        &catch_interrupts());
}

/// The first and the second. Two bots of one name are told apart by their sides.
PlayerNames players_of(const Match& match, const PlayedGame& played) {
    const auto name = [&](Side side) {
        if (match.name(0) != match.name(1)) return match.name(side);
        return fmt::format("{} ({})", match.name(side), side_names.at(side));
    };
    return {name(played.first), name(1 - played.first)};
}

void save_worst(const std::string& folder, const Match& match) {
    for (const Side side : both_sides) {
        const SideReport report = match.report(side);
        for (int number = 0; const Mistake& mistake : report.worst) {
            save_file(
                fmt::format("{}/{}-worst-{}.txt", folder, side_names[side], ++number),
                write_record(mistake.game, {players_of(match, match.games().at(mistake.index))}),
                new_file());
        }
    }
}

/// Each game is saved as it ends, so that whatever ends the match loses none.
bool play_and_save(Match& match, std::uint64_t count, const std::optional<std::string>& folder) {
    if (!match.play_game()) return false;
    if (folder) {
        const PlayedGame& played = match.games().back();
        save_file(fmt::format("{}/game-{:0{}}.txt", *folder, match.games().size(),
                              std::to_string(count).size()),
                  write_record(played.game, {players_of(match, played), played.forfeit}),
                  new_file());
    }
    return true;
}

Status hold_match(const Arguments& arguments) {
    if (arguments.operands().size() != 1) {
        throw InputError("name one bot, with its command and any arguments in one pair of quotes");
    }
    const MatchTerms terms = read_match_terms(arguments);
    const BotTerms bot_terms = read_bot_terms(arguments);
    const std::uint64_t games = arguments.number("games", 1, 1'000'000).value_or(20);
    const Solver solver(read_rules(arguments), read_settings(arguments));
    const auto opponent = opponent_for(arguments, solver, bot_terms);
    Bot bot{std::string(side_names[0]), arguments.operands().front(), bot_terms};
    const auto folder = arguments.text("records");
    // Records of an earlier match are neither overwritten nor mixed with these.
    if (folder && !make_folder(*folder))
        throw InputError("--records takes a new or empty folder, not " + quote(*folder));

    Match match(solver, terms, {bot, *opponent}, &catch_interrupts());
    const bool finished = take_steps("Game", 0, games, bot_terms,
                                     [&] { return play_and_save(match, games, folder); });
    if (folder) save_worst(*folder, match);
    print(arguments.has("json") ? report_json(match) : report_text(match));
    return status_after(!finished);
}

const Registration match_command("match", [] {
    return Command{
        .topic = Topic::bots,
        .summary = "play a UGI bot against the solver or another bot, and grade it",
        .usage = "COMMAND [OPTION...]",
        .description =
            "Runs COMMAND, without a shell, and plays it with sides alternating. Reports the\n"
            "score, the blunder rate in each phase, the time per move and the worst\n"
            "decisions. A bot that crashes, hangs, floods its output or moves illegally\n"
            "forfeits that game.",
        .options =
            std::vector<Option>{
                {"games", "N", "default: 20"},
                strength_option(),
                {"against", "COMMAND", "a second bot to play in place of the solver"},
                {"seed", "N", "decides the openings and the solver's play (default 0)"},
                opening_option(),
                {"records", "DIR", "save the games and the worst decisions for review"}} +
            bot_options() + rules_options() + solver_options() + json_option(),
        .examples = {"match \"python3 bot.py\" --games 100 --strength casual",
                     "match ./new-bot --against ./old-bot --records games"},
        .run = hold_match};
});

}  // namespace
}  // namespace quarto::cli
