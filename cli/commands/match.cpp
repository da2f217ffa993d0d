// match: a bot against the solver or another bot, with every decision graded.
#include <fmt/format.h>

#include <filesystem>

#include "base/text.hpp"
#include "cli/match/contest.hpp"
#include "cli/terminal/saving.hpp"
#include "cli/terminal/terminal.hpp"
#include "contest/grades.hpp"
#include "contest/match_report.hpp"
#include "game/record_text.hpp"
#include "game/words.hpp"

namespace quarto::cli {
namespace {

MatchTerms read_terms(const Arguments& arguments) {
    if (arguments.has("against") && arguments.has("strength")) {
        throw InputError("--strength is the solver's, which does not play with --against");
    }
    MatchTerms terms = read_match_terms(arguments);
    if (const auto name = arguments.text("strength")) terms.strength = parse_strength(*name);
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

/// The first and the second. Two bots of one name are told apart by their sides.
PlayerNames players_of(const Match& match, const PlayedGame& played) {
    const auto name = [&](Side side) {
        if (match.names[0] != match.names[1]) return match.names.at(side);
        return fmt::format("{} ({})", match.names.at(side), side_names.at(side));
    };
    return {name(played.first), name(1 - played.first)};
}

void save_game(const std::string& path, const Game& game, const PlayerNames& players) {
    save_file(path, write_record(game, players), {"new", [](std::string_view) { return false; }});
}

void save_worst(const std::string& folder, const Match& match) {
    for (Side side = 0; side < side_names.size(); ++side) {
        const Grades grades = grade(match.games, side);
        int number = 0;
        for (const Blunder& blunder : grades.worst) {
            save_game(fmt::format("{}/{}-worst-{}.txt", folder, side_names[side], ++number),
                      blunder.game, players_of(match, match.games.at(blunder.game_index)));
        }
    }
}

/// Each game is saved as it ends, so that whatever ends the match loses none.
bool play_and_save(Referee& referee, std::uint64_t count,
                   const std::optional<std::string>& folder) {
    if (!referee.play_game()) return false;
    const Match& match = referee.match();
    if (folder) {
        save_game(fmt::format("{}/game-{:0{}}.txt", *folder, match.games.size(),
                              std::to_string(count).size()),
                  match.games.back().game, players_of(match, match.games.back()));
    }
    return true;
}

Status match(const Arguments& arguments) {
    if (arguments.operands().size() != 1) {
        throw InputError("name one bot, with its command and any arguments in one pair of quotes");
    }
    const MatchTerms terms = read_terms(arguments);
    const BotTerms bot_terms = read_bot_terms(arguments);
    const std::uint64_t games = arguments.number("games", 1, 1'000'000).value_or(20);
    const Solver solver(read_rules(arguments), read_settings(arguments));
    const auto folder = arguments.text("records");
    if (folder) make_empty_folder(*folder);

    const std::atomic<bool>& cancel = catch_interrupts();
    Bot bot{std::string(side_names[0]), arguments.operands().front(), bot_terms};
    std::optional<Bot> opponent;
    if (const auto command = arguments.text("against")) {
        opponent.emplace(std::string(side_names[1]), *command, bot_terms);
    }
    Referee referee(solver, terms, {&bot, opponent ? &*opponent : nullptr}, &cancel);
    take_steps("Game", games, bot_terms, [&] { return play_and_save(referee, games, folder); });

    const Match& played = referee.match();
    if (folder) save_worst(*folder, played);
    print(arguments.has("json") ? report_json(played) : report_text(played));
    return status_after(played.games.size() < games);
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
                strength_option(),
                {"against", "COMMAND", "a second bot to play in place of the solver"},
                {"seed", "N", "decides the openings and the solver's play (default 0)"},
                opening_option(),
                {"records", "DIR", "save the games and the worst decisions for review"}} +
            bot_options() + rules_options() + solver_options() + json_option(),
        .examples = {"match \"python3 bot.py\" --games 100 --strength casual",
                     "match ./new-bot --against ./old-bot --records games"},
        .run = match};
});

}  // namespace
}  // namespace quarto::cli
