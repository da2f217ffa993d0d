#include <nlohmann/json.hpp>

#include "api/json.hpp"
#include "cli/options/options.hpp"
#include "cli/options/position_input.hpp"
#include "cli/terminal/terminal.hpp"

namespace quarto::cli {
namespace {

Status canon(const Arguments& arguments) {
    const Game game = read_game(arguments);
    const Rules& rules = game.rules();
    const Position position = canonical(rules, game.position());
    print(arguments.has("json") ? json_line(position_json(rules, position))
                                : to_string(position) + '\n');
    return Status::done;
}

const Registration canon_command("canon", [] {
    return Command{
        .topic = Topic::solve,
        .summary = "the one representative of a position's symmetry class",
        .usage = "POSITION [OPTION...]",
        .description =
            "Two positions print the same if, and only if, a symmetry of the board and of the\n"
            "pieces turns one into the other under the given rules.",
        .options = rules_options() + position_options() + json_option(),
        .examples = {"canon .b5./..../..e./.f8.:1", "canon .b5./..../..e./.f8. --rules torus"},
        .run = canon};
});

}  // namespace
}  // namespace quarto::cli
