// review: a game record, move by move.
#include <fmt/core.h>
#include <unistd.h>

#include "api/json.hpp"
#include "cli/options/options.hpp"
#include "cli/options/position_input.hpp"
#include "cli/terminal/explain.hpp"
#include "cli/terminal/waiting.hpp"
#include "readers/record.hpp"

namespace quarto::cli {
namespace {

/// An option fills in what the record does not say. It may not overrule the record.
template <class Setting>
void check_agreement(const Arguments& arguments, std::string_view name, Setting given,
                     Setting recorded) {
    if (!arguments.has(name) || given == recorded) return;
    throw InputError(fmt::format("the record says '{0}: {1}', but --{0} says {2}; drop one of them",
                                 name, to_string(recorded), to_string(given)));
}

Game game_to_review(const Arguments& arguments) {
    const Rules rules = read_rules(arguments);
    const Calls calls = parse_calls(arguments.text("calls").value_or("auto"));
    const auto moves = arguments.text("moves");
    const auto& operands = arguments.operands(moves ? SIZE_MAX : 1);
    if (!moves && operands.empty() && isatty(STDIN_FILENO) != 0) {
        throw InputError("no game: name a file, or give the moves with --moves");
    }
    const Game blank(rules, moves ? read_start(arguments, rules) : Position(), calls);
    Game game = moves ? read_record(*moves, blank)
                      : load_record(operands.empty() ? "-" : operands[0], blank);
    check_agreement(arguments, "rules", rules.layout(), game.rules().layout());
    check_agreement(arguments, "traits", rules.traits(), game.rules().traits());
    check_agreement(arguments, "calls", calls, game.calls());
    if (!arguments.has("lapsed")) return game;
    Game lapsed(game.rules(), game.start().lapsed(), game.calls());
    play_moves(lapsed, to_string(game.moves()));
    return lapsed;
}

Status review(const Arguments& arguments) {
    const Game game = game_to_review(arguments);
    const Solver solver(game.rules(), read_settings(arguments));
    const Review found =
        review_game(solver, game, Waiting("Reviewing", read_query(arguments)).query());
    print(arguments.has("json") ? json_line(game, found) : say_review(game, found));
    return status_after(found.stopped());
}

const Registration review_command([] {
    return Command{
        .name = "review",
        .topic = Topic::play,
        .summary = "grade every move of a game, and find where it turned",
        .usage =
            "FILE [OPTION...]\n       quarto-solver review [POSITION] --moves MOVES [OPTION...]",
        .description =
            "Shows each half-move with its value, the best alternatives and a verdict: best,\n"
            "inaccuracy (the same outcome at a worse distance) or blunder (a worse outcome).\n"
            "A record lists pieces and squares in turn, with quarto for a call.",
        .options = rules_options() +
                   std::vector<Option>{
                       {"moves", "MOVES", "the game, such as \"b b1 8 c4\""},
                       {"lapsed", "", "lines complete at the start went uncalled and are void"},
                       {"calls", "MODE", "auto (default), or manual: a win must be called"}} +
                   query_options() + solver_options() + json_option(),
        .examples = {"review --moves \"0 a1 1 b1 2 c1 3 d1\"", "review game.txt --json"},
        .run = review};
});

}  // namespace
}  // namespace quarto::cli
