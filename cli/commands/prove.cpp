// prove: a proof of a position's value, which quarto-check verifies.
#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/options/options.hpp"
#include "cli/options/position_input.hpp"
#include "cli/terminal/render.hpp"
#include "cli/terminal/terminal.hpp"
#include "game/words.hpp"
#include "platform/files.hpp"
#include "research/proof.hpp"

namespace quarto::cli {
namespace {

/// Shows the nodes, since a stage may be one long search, and the stage once there is one.
std::optional<Proof> prove_with_progress(const Rules& rules, const Position& position,
                                         const Arguments& arguments) {
    ProgressLine line;
    std::string doing = "Finding the value";
    Query query = read_query(arguments);
    query.on_progress = [&](const Progress& progress) {
        line.show(fmt::format("{}; {} nodes in {:.0f} s. Ctrl-C stops.", doing,
                              with_commas(progress.nodes), progress.seconds));
    };
    Control control(query, [&](const Step& step) {
        doing = fmt::format("{}: {:.0f}%", step.stage, 100 * step.fraction);
    });
    return prove(rules, position, read_settings(arguments), control);
}

Status write_proof(const Arguments& arguments) {
    const std::string path = arguments.text("out").value_or("");
    if (path.empty()) throw InputError("prove takes --out FILE, or --out - for standard output");
    const Game game = read_game(arguments);
    const Rules& rules = game.rules();
    const Position& position = game.position();
    const FileKind kind{"a proof", starts_as_proof};
    if (path != "-") require_writable(path, kind);
    const auto proof = prove_with_progress(rules, position, arguments);
    if (!proof) {
        print_error("stopped before the proof was complete; nothing was written");
        return status_after(true);
    }
    if (path == "-") {
        print(proof->text);
    } else {
        remove_leftovers(path);
        if (const auto backup = write_with_backup(path, proof->text, kind)) {
            print_error(
                fmt::format("the old {} is kept as {}", printable(path), printable(*backup)));
        }
        print(fmt::format("{}\n{}\nWrote {} bytes. To verify them: quarto-check {}\n",
                          heading(rules, position), say_value({position}, proof->value),
                          with_commas(proof->text.size()), printable(path)));
    }
    return Status::done;
}

const Registration prove_command("prove", [] {
    return Command{
        .topic = Topic::research,
        .summary = "write a proof of a position's value, for quarto-check to verify",
        .usage = "POSITION --out FILE [OPTION...]",
        .description =
            "Writes a strategy for each side, which together fix the outcome and the\n"
            "distance. quarto-check, which shares no code with this program, plays them\n"
            "against every reply. No table is used.",
        .options =
            std::vector<Option>{{"out", "FILE", "where the proof goes; - is standard output"}} +
            rules_options() + position_options() + time_limit_option() + search_options(),
        .examples = {"prove .b5./..../..e./.f8.:1 --out position.proof",
                     "prove start --rules torus --out torus.proof"},
        .run = write_proof};
});

}  // namespace
}  // namespace quarto::cli
