// match: a bot against the solver or another bot, with every decision graded.
#include <fmt/core.h>

#include <filesystem>

#include "base/text.hpp"
#include "cli/match/report.hpp"
#include "cli/options/options.hpp"
#include "cli/terminal/terminal.hpp"
#include "game/notation.hpp"
#include "platform/files.hpp"

namespace quarto::cli {
namespace {

MatchTerms read_terms(const Arguments& arguments) {
    const std::vector<std::string>& operands = arguments.operands();
    if (operands.size() != 1) {
        throw InputError("name one bot, with its command and any arguments in one pair of quotes");
    }
    if (arguments.has("against") && arguments.has("strength")) {
        throw InputError("--strength is the solver's, which does not play with --against");
    }
    MatchTerms terms{.bot = operands.front(), .opponent = arguments.text("against"), .bots = {}};
    if (const auto name = arguments.text("strength")) terms.strength = parse_strength(*name);
    if (const auto pieces = arguments.number("opening", 0, 12)) {
        terms.opening = static_cast<int>(*pieces);
    }
    terms.seed = arguments.number("seed", 0, UINT64_MAX).value_or(terms.seed);
    terms.bots.move_seconds = arguments.seconds("move-time").value_or(terms.bots.move_seconds);
    terms.bots.start_seconds = arguments.seconds("start-time").value_or(terms.bots.start_seconds);
    terms.bots.trace = arguments.has("trace");
    return terms;
}

/// Records of an earlier match are neither overwritten nor mixed with these.
void make_empty_folder(const std::string& path) {
    std::error_code error;
    std::filesystem::create_directories(path, error);
    const bool empty = !error && std::filesystem::is_empty(path, error);
    if (error) throw ResourceError(fmt::format("cannot make {}: {}", quote(path), error.message()));
    if (!empty) throw InputError("--records takes a new or empty folder, not " + quote(path));
}

void save_records(const std::string& folder, const MatchReport& report) {
    const std::size_t digits = std::to_string(report.games.size()).size();
    for (std::size_t i = 0; i < report.games.size(); ++i) {
        write_atomically(fmt::format("{}/game-{:0{}}.txt", folder, i + 1, digits),
                         write_record(report.games[i].game));
    }
    for (Side side = 0; side < side_names.size(); ++side) {
        int number = 0;
        for (const Blunder& blunder : report.grades[side].worst) {
            write_atomically(fmt::format("{}/{}-worst-{}.txt", folder, side_names[side], ++number),
                             write_record(blunder.game));
        }
    }
}

MatchReport play_match(const Solver& solver, const MatchTerms& terms, std::uint64_t games) {
    MatchReport report{solver.rules(), terms};
    Referee referee(solver, terms);
    ProgressLine progress;
    for (std::uint64_t index = 0; index < games; ++index) {
        if (!terms.bots.trace) {
            progress.show(
                fmt::format("Game {} of {}. Ctrl-C reports on those played.", index + 1, games));
        }
        auto played = referee.play(index);
        if (!played) break;
        report.games.push_back(std::move(*played));
    }
    for (Side side = 0; side < side_names.size(); ++side) {
        report.names[side] = referee.name(side);
        report.grades[side] = grade(report.games, side);
    }
    return report;
}

Status match(const Arguments& arguments) {
    const MatchTerms terms = read_terms(arguments);
    const std::uint64_t games = arguments.number("games", 1, 1'000'000).value_or(20);
    const Solver solver(read_rules(arguments), read_settings(arguments));
    const auto folder = arguments.text("records");
    if (folder) make_empty_folder(*folder);

    const MatchReport report = play_match(solver, terms, games);
    print(arguments.has("json") ? report_json(report) : report_text(report));
    if (folder) save_records(*folder, report);
    return status_after(report.games.size() < games);
}

const Registration match_command([] {
    return Command{
        .name = "match",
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
                strength_option,
                {"against", "COMMAND", "a second bot to play in place of the solver"},
                {"seed", "N", "decides the openings and the solver's play (default 0)"},
                {"opening", "PIECES", "placed at random to start a game (default 2)"},
                {"move-time", "SECONDS", "for each move of a bot (default 1)"},
                {"start-time", "SECONDS", "for a bot to get ready (default 10)"},
                {"records", "DIR", "save the games and the worst decisions for review"},
                {"trace", "", "show on standard error all that the bots hear and say"}} +
            rules_options() + solver_options() + json_option(),
        .examples = {"match \"python3 bot.py\" --games 100 --strength casual",
                     "match ./new-bot --against ./old-bot --records games"},
        .run = match};
});

}  // namespace
}  // namespace quarto::cli
