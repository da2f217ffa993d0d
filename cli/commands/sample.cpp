// sample: random positions with exact values, solved side by side and written in order.
#include "research/sample.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "api/json.hpp"
#include "cli/options/options.hpp"
#include "cli/terminal/terminal.hpp"
#include "core/ask.hpp"
#include "game/value_rows.hpp"

namespace quarto::cli {
namespace {

constexpr std::size_t rows_at_once = 4096;

SampleRequest read_request(const Arguments& arguments) {
    static_cast<void>(arguments.operands(0));
    SampleRequest request{
        .count = arguments.number("count", 1, 1'000'000'000'000).value_or(0),
        .seed = arguments.number("seed", 0, UINT64_MAX).value_or(0),
        .balanced = arguments.has("balance"),
        .min_distance = static_cast<int>(arguments.number("min-distance", 1, 16).value_or(0))};
    const auto pieces = arguments.range("pieces", Square::count);
    if (!pieces || request.count == 0) throw InputError("sample needs --pieces and --count");
    request.set_pieces("--pieces", pieces->least, pieces->most);
    request.read_action("--action", arguments.text("action").value_or("both"));
    if (const auto players = arguments.text("players")) request.read_players("--players", *players);
    request.cancel = &catch_interrupts();
    return request;
}

/// "b3:win:5 a1:draw:-"
std::string moves_field(const std::vector<MoveValue>& moves) {
    std::string text;
    for (const auto& [move, value] : moves) {
        text += fmt::format("{}{}:{}:{}", text.empty() ? "" : " ", to_string(move),
                            to_string(value->outcome),
                            value->distance ? std::to_string(*value->distance) : "-");
    }
    return text;
}

std::string json_row(const Rules& rules, const Position& position, const Result& result,
                     bool with_moves) {
    Json object = result_json(rules, position, result, with_moves ? Detail::moves : Detail::value);
    for (const char* varying : {"nodes", "seconds"}) object.erase(varying);
    return json_line(object);
}

Status sample(const Arguments& arguments) {
    SampleRequest request = read_request(arguments);
    const bool json = arguments.has("json");
    const bool with_moves = arguments.has("analyze");
    const Solver solver(read_rules(arguments), read_settings(arguments));
    ProgressLine progress;
    const auto show = [&](std::string_view doing, std::uint64_t done) {
        progress.show(
            fmt::format("{}: {} of {}", doing, with_commas(done), with_commas(request.count)));
    };
    request.on_progress = [&](std::uint64_t found) { show("Choosing", found); };
    const std::vector<Position> positions = sample_positions(solver, request);
    if (interrupted()) return Status::interrupted;

    progress.erase();
    const auto columns = RuleColumns::needed_for(solver.rules());
    const std::string rule_cells = columns.cells(solver.rules());
    if (!json)
        print(fmt::format("{}{}{}", value_header, with_moves ? "\tmoves" : "", columns.header()));
    const Question question{.line = json && with_moves, .moves = with_moves};
    Control control({.cancel = request.cancel});
    for (std::size_t done = 0; done < positions.size(); done += rows_at_once) {
        show("Solving", done);
        std::vector<std::string> rows(std::min(rows_at_once, positions.size() - done));
        const auto part = std::span(positions).subspan(done, rows.size());
        const auto take = [&](std::size_t i, const Result& result) {
            rows[i] = json ? json_row(solver.rules(), part[i], result, with_moves)
                           : value_cells(part[i], result.value) +
                                 (with_moves ? '\t' + moves_field(result.moves) : "") + rule_cells;
        };
        if (!ask_many(solver, part, question, control, take)) return Status::interrupted;
        if (isatty(STDOUT_FILENO) != 0) progress.erase();
        for (const std::string& text : rows) print(text);
    }
    return Status::done;
}

const Registration sample_command("sample", [] {
    return Command{
        .topic = Topic::bots,
        .summary = "random positions with exact values, to train and test with",
        .usage = "--pieces A-B --count N [OPTION...]",
        .description =
            "Prints positions in which the game goes on, no two alike under symmetry, with\n"
            "the columns of batch. They are spread evenly over the numbers of pieces. A seed\n"
            "gives the same output on any number of threads.",
        .options =
            std::vector<Option>{
                {"pieces", "A-B", "how many stand on the board: a range, or one number"},
                {"count", "N", "how many positions"},
                {"seed", "N", "default: 0"},
                {"action", "NAME", "{}", {"give", "place", "both"}, "both"},
                {"players", "A,B", "from games between two strengths: casual,strong"},
                {"balance", "", "a third each of wins, draws and losses"},
                {"min-distance", "N", "leave out wins and losses that come sooner"},
                {"analyze", "", "add the value of every legal move"}} +
            rules_options() + solver_options() + json_option(),
        .examples = {"sample --pieces 8-12 --count 1000 --seed 1",
                     "sample --pieces 7-10 --count 300 --balance --analyze --json",
                     "sample --pieces 8-12 --count 100 --players novice,casual"},
        .run = sample};
});

}  // namespace
}  // namespace quarto::cli
