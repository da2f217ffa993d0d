// solve and analyze: one position, in full.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "api/json.hpp"
#include "api/svg.hpp"
#include "cli/options/options.hpp"
#include "cli/options/position_input.hpp"
#include "cli/terminal/explain.hpp"
#include "cli/terminal/render.hpp"
#include "cli/terminal/saving.hpp"
#include "cli/terminal/waiting.hpp"

namespace quarto::cli {
namespace {

Findings examine_as_asked(const Arguments& arguments, const Game& game, Detail detail) {
    const Waiting waiting("Searching", read_query(arguments));
    const Wanted wanted{.line = true,
                        .moves = detail == Detail::moves,
                        .why = arguments.has("why"),
                        .traps = arguments.has("traps")};
    return examine(Solver(game.rules(), read_settings(arguments)), game.position(), wanted,
                   waiting.query());
}

/// Whether the moves that were given end the game.
bool has_ended(const Game& game) { return !game.moves().empty() && game.is_over(); }

std::string say_findings(const Game& game, const Findings& found) {
    const auto& [result, why, traps] = found;
    const Position& position = game.position();
    std::string text = draw_values(game.rules(), position, result.moves);
    if (has_ended(game)) return text + labelled("Result", say_ending(game));
    text += say_result(game.state(), result);
    if (can_call(game.rules(), position)) {
        return text + labelled("Quarto", say_lines(game.rules(), position));
    }
    if (!result.moves.empty()) {
        text += '\n' + list_moves(result.moves) + '\n' + say_threats(game.rules(), position);
    }
    if (why && !why->turns.empty()) text += '\n' + say_why(game.rules(), *why);
    return traps && !traps->empty() ? text + '\n' + say_traps(*traps) : text;
}

Status solve(const Arguments& arguments, Detail detail) {
    const Game game = read_game(arguments);
    const Rules& rules = game.rules();
    if (const auto path = arguments.text("svg")) {
        if (path->empty()) throw InputError("--svg takes the name of a file");
        save_file(*path, board_svg(rules, game.position()),
                  {"a board that this program drew", starts_as_board_svg});
    }
    const Findings found = examine_as_asked(arguments, game, detail);
    const Result& result = found.result;

    if (arguments.has("json")) {
        Json json = findings_json(rules, game.position(), found, detail);
        if (has_ended(game)) json["result"] = to_string(game.result());
        if (arguments.has("stats")) json["stats"] = statistics_json(result.statistics);
        print(json_line(json));
    } else {
        print(say_findings(game, found));
        if (arguments.has("stats")) {
            print(fmt::format("\n{}Searched:  {} nodes in {:.3f} s\n",
                              say_statistics(result.statistics),
                              with_commas(result.statistics.nodes()), result.seconds));
        }
    }
    return status_after(result.stopped);
}

std::vector<Option> solve_options() {
    return rules_options() + position_options() + query_options() + solver_options() +
           json_option() +
           std::vector<Option>{
               {"at", "N", "of a game: after N half-moves, and then any --moves"},
               {"why", "", "name the tactic; show the safe gifts, and a short win in full"},
               {"svg", "FILE", "also save a drawing of the position"},
               {"stats", "", "show what the search did"}};
}

const Registration solve_command("solve", [] {
    return Command{
        .topic = Topic::solve,
        .summary = "the value of a position, the best move and the best variation",
        .usage = "POSITION [OPTION...]",
        .description =
            "Shows the board, its exact value for the player to act, the best move and the\n"
            "best variation: perfect play to the end. Distances count placements. The\n"
            "position may also be a grid, a list or JSON, on standard input or in a file.\n"
            "A file may hold a whole game.",
        .options = solve_options(),
        .examples = {"solve .b5./..../..e./.f8.:1", "solve start --rules torus",
                     "solve --moves \"b b1 8 c4 f b4\" --json"},
        .run = [](const Arguments& arguments) { return solve(arguments, Detail::line); }};
});

const Registration analyze_command("analyze", [] {
    return Command{
        .topic = Topic::solve,
        .summary = "the same, and the value of every legal move",
        .usage = "POSITION [OPTION...]",
        .description =
            "Shows what solve does, and the exact value of every legal move, best first.\n"
            "Each is seen by the player who makes it, and counted from this position.\n"
            "It also names the threats: the lines that one more piece would complete.",
        .options = solve_options() +
                   std::vector<Option>{
                       {"traps", "", "rank the best moves by the share of replies that lose"}},
        .examples = {"analyze .b5./..../..e./.f8.:1", "analyze .b5./...1/..e./.f8. --rules squares",
                     "analyze .b5./...1/..e./.f8. --traps", "analyze .dcb/6e79/.03./.2f.:4 --why",
                     "analyze game.txt --at 7"},
        .run = [](const Arguments& arguments) { return solve(arguments, Detail::moves); }};
});

}  // namespace
}  // namespace quarto::cli
