// solve and analyze: one position, in full.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/json.hpp"
#include "cli/options.hpp"
#include "cli/position_input.hpp"
#include "cli/render.hpp"
#include "cli/terminal.hpp"
#include "quarto/notation.hpp"

namespace quarto::cli {
namespace {

Result solve_with_progress(const Solver& solver, const Position& position, Query query,
                           Detail detail) {
    ProgressLine line;
    query.on_progress = [&](const Progress& progress) {
        line.show(fmt::format("Searching: {} nodes in {:.0f} s. Ctrl-C stops.",
                              with_commas(progress.nodes), progress.seconds));
    };
    return detail == Detail::moves ? solver.analyze(position, query)
                                   : solver.solve(position, query);
}

/// The moves of each value on a line of their own.
std::string list_moves(const std::vector<MoveValue>& moves) {
    std::string text;
    for (auto move = moves.begin(); move != moves.end();) {
        const std::optional<Value> value = move->value;
        std::string alike;
        for (; move != moves.end() && move->value == value; ++move) {
            alike += to_string(move->move) + ' ';
        }
        text += labelled(value ? to_string(*value) : "unknown", alike);
    }
    return text;
}

Status solve(const Arguments& arguments, Detail detail) {
    const Rules rules = read_rules(arguments);
    const Position position = read_position(arguments, rules);
    const Query query = read_query(arguments);
    const Solver solver(rules, read_settings(arguments));
    const Result result = solve_with_progress(solver, position, query, detail);

    if (arguments.has("json")) {
        Json json = result_json(rules, position, result, detail);
        if (arguments.has("stats")) json["stats"] = statistics_json(result.statistics);
        print(json_line(json));
    } else {
        print(fmt::format("{}  ({})\n\n{}{}\n{}", to_string(position), in_words(rules),
                          draw_board(position), list_pieces(position),
                          say_result(position, result)));
        if (!result.moves.empty()) print('\n' + list_moves(result.moves));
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
           json_option() + std::vector<Option>{{"stats", "", "show what the search did"}};
}

const Registration solve_command([] {
    return Command{
        .name = "solve",
        .topic = Topic::solve,
        .summary = "the value of a position, the best move and a line of perfect play",
        .usage = "POSITION [OPTION...]",
        .description =
            "Shows the board, its exact value for the player to act, the best move and a\n"
            "line of perfect play to the end. Distances count placements.",
        .options = solve_options(),
        .examples = {"solve .b5./..../..e./.f8.:1", "solve start --rules torus",
                     "solve --moves \"b b1 8 c4 f b4\" --json"},
        .run = [](const Arguments& arguments) { return solve(arguments, Detail::line); }};
});

const Registration analyze_command([] {
    return Command{
        .name = "analyze",
        .topic = Topic::solve,
        .summary = "the same, and the value of every legal move",
        .usage = "POSITION [OPTION...]",
        .description =
            "Shows what solve does, and the exact value of every legal move, best first.\n"
            "Each is seen by the player who makes it, and counted from this position.",
        .options = solve_options(),
        .examples = {"analyze .b5./..../..e./.f8.:1",
                     "analyze .b5./...1/..e./.f8. --rules squares"},
        .run = [](const Arguments& arguments) { return solve(arguments, Detail::moves); }};
});

}  // namespace
}  // namespace quarto::cli
