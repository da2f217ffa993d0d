#include "cli/engine/engine.hpp"

#include "cli/options/options.hpp"
#include "cli/terminal/line_reader.hpp"
#include "cli/terminal/terminal.hpp"
#include "play/turn.hpp"

namespace quarto::cli {
namespace {

Status engine(const Arguments& arguments) {
    static_cast<void>(arguments.operands(0));
    catch_interrupts();
    Engine engine({read_rules(arguments), read_settings(arguments),
                   parse_strength(arguments.text("strength").value_or("perfect")),
                   arguments.number("seed", 0, largest_ugi_seed).value_or(0)});
    LineReader input("-");
    while (input.wait() && engine.obey(input.take().value_or(""))) continue;
    engine.finish();
    return status_after(interrupted());
}

const Registration engine_command("engine", [] {
    return Command{
        .topic = Topic::bots,
        .summary = "play through the Universal Game Interface (UGI)",
        .usage = "[OPTION...]",
        .description =
            "Reads ugi, isready, setoption, uginewgame, position, go, stop, query and quit\n"
            "from standard input. A move is a whole turn: 7 is the first gift, b3:7 places\n"
            "and then gives, and b3 is a placement that ends the game.",
        .options = rules_options() +
                   std::vector<Option>{strength_option(),
                                       {"seed", "N", "decides among equal moves (default 0)"}} +
                   solver_options(),
        .examples = {"engine", "engine --rules squares --strength casual"},
        .run = engine};
});

}  // namespace
}  // namespace quarto::cli
