// count: layers, drawn boards, sequences of moves and the earliest losing move.
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "api/json.hpp"
#include "cli/count/layers.hpp"
#include "cli/options/options.hpp"
#include "cli/options/position_input.hpp"
#include "cli/terminal/render.hpp"
#include "cli/terminal/waiting.hpp"
#include "research/drawn_boards.hpp"
#include "research/earliest_loss.hpp"
#include "research/perft.hpp"

namespace quarto::cli {
namespace {

const Option layer_option{"pieces", "N|A-B", "count the classes with so many pieces on the board"};
const Option hand_option{"hand", "", "with --pieces: and one more in hand"};
const Option no_values_option{"no-values", "", "with --pieces: only how many, at once"};
const Option estimate_option{"estimate", "SAMPLES", "with --pieces: shares in a uniform sample"};
const Option sample_seed_option{"seed", "N", "with --estimate: which sample (default 0)"};
const Option drawn_option{"drawn-boards", "", "count the full boards with no line; show one"};
const Option perft_option{"perft", "N", "count the sequences of N half-moves"};
const Option earliest_option{"earliest-loss", "", "find the earliest possible losing move"};

/// Prints the text, or else the rules and the fields as JSON.
Status answer(const Arguments& arguments, const Json& fields, std::string_view text) {
    Json json = rules_json(read_rules(arguments));
    json.update(fields);
    print(arguments.has("json") ? json_line(json) : text);
    return Status::done;
}

Status give_up() {
    print_error("stopped before the count was complete");
    return status_after(true);
}

Status count_layers(const Arguments& arguments) {
    return print_layers(arguments) ? Status::done : give_up();
}

Status count_drawn(const Arguments& arguments) {
    const Rules rules = read_rules(arguments);
    const auto boards = count_drawn_boards(rules, read_settings(arguments),
                                           Working(read_query(arguments)).control());
    if (!boards) return give_up();
    const auto& [drawn, example] = *boards;
    std::uint64_t all = 1;
    for (unsigned pieces = 1; pieces <= Piece::count; ++pieces) all *= pieces;
    std::string text = fmt::format("{} of the {} full boards hold no line\n({})\n",
                                   with_commas(drawn), with_commas(all), in_words(rules));
    if (example)
        text += fmt::format("\nOne of them: {}\n\n{}", to_string(*example), draw_board(*example));
    return answer(arguments,
                  {{"drawn_boards", drawn},
                   {"full_boards", all},
                   {"example", example ? Json(to_string(*example)) : Json()}},
                  text);
}

Status count_sequences(const Arguments& arguments) {
    const auto half_moves = static_cast<int>(*arguments.number("perft", 0, 32));
    const Game game = read_arguments(arguments).game;
    const Rules& rules = game.rules();
    const Position& position = game.position();
    const auto sequences =
        perft(rules, position, half_moves, Waiting("Counting", read_query(arguments)).query());
    if (!sequences) return give_up();
    Json json = position_json(rules, position);
    json.update({{"half_moves", half_moves}, {"sequences", *sequences}});
    return answer(arguments, json, fmt::format("{}\n", *sequences));
}

Json loss_json(const std::optional<LosingMove>& loss) {
    if (!loss) return nullptr;
    return {{"half_move", loss->moves.size()},
            {"moves", names(loss->moves)},
            {"before", value_json(loss->before)},
            {"after", value_json(loss->after)}};
}

std::string say_loss(const std::optional<LosingMove>& loss) {
    if (!loss) return "none\n";
    return fmt::format("half-move {}\n  the last of \"{}\" turns {} into {}\n", loss->moves.size(),
                       fmt::join(names(loss->moves), " "), to_string(loss->before),
                       to_string(loss->after));
}

Status find_earliest(const Arguments& arguments) {
    const auto losses = find_earliest_losses(read_rules(arguments), read_settings(arguments),
                                             Working(read_query(arguments)).control());
    if (!losses) return give_up();
    return answer(
        arguments, {{"earliest", loss_json(losses->any)}, {"delayed", loss_json(losses->delayed)}},
        fmt::format("Earliest losing move: {}Earliest that does not lose at once: {}({})\n",
                    say_loss(losses->any), say_loss(losses->delayed),
                    in_words(read_rules(arguments))));
}

struct CountQuestion {
    Option option;
    std::vector<Option> others;
    Status (*run)(const Arguments&);
};

std::vector<Option> count_options() {
    return std::vector{layer_option,       hand_option,  no_values_option, estimate_option,
                       sample_seed_option, drawn_option, perft_option,     earliest_option} +
           rules_options() + position_options() + time_limit_option() + solver_options() +
           json_option();
}

Status count(const Arguments& arguments) {
    const std::vector<CountQuestion> questions{
        {estimate_option, std::vector{layer_option, hand_option, sample_seed_option}, count_layers},
        {layer_option, std::vector{hand_option, no_values_option}, count_layers},
        {drawn_option, {}, count_drawn},
        {perft_option, position_options(), count_sequences},
        {earliest_option, {}, find_earliest}};
    const auto shared = rules_options() + time_limit_option() + solver_options() + json_option();
    for (const auto& [option, others, run] : questions) {
        if (!arguments.has(option.name)) continue;
        allow_only(arguments, fmt::format("count --{}", option.name), count_options(),
                   shared + others + std::vector{option});
        if (option.name != perft_option.name) static_cast<void>(arguments.operands(0));
        return run(arguments);
    }
    throw InputError("count takes --pieces N, --drawn-boards, --perft N or --earliest-loss");
}

const Registration count_command("count", [] {
    return Command{
        .topic = Topic::research,
        .summary = "classes of positions by value, drawn boards, sequences of moves",
        .usage = "QUESTION [POSITION] [OPTION...]",
        .description =
            "The question is --pieces, --drawn-boards, --perft or --earliest-loss. --pieces\n"
            "divides all arrangements, up to symmetry, into complete (a line stands),\n"
            "immediate (a win at once), win, draw and loss, for the player to act. With\n"
            "--estimate it divides a uniform sample of them, so any number of pieces will do.\n"
            "--perft counts gifts and placements from POSITION; a completed line ends a game.",
        .options = count_options(),
        .examples = {"count --pieces 4 --hand", "count --pieces 0-16 --no-values --rules torus",
                     "count --pieces 12 --estimate 1000000", "count --drawn-boards",
                     "count --perft 6 .b5./..../..e./.f8.",
                     "count --earliest-loss --rules squares"},
        .run = count};
});

}  // namespace
}  // namespace quarto::cli
