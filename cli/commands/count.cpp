// count: a layer's census or estimate, drawn boards, sequences of moves and the earliest losing
// move.
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "analysis/interval.hpp"
#include "api/json.hpp"
#include "cli/options/options.hpp"
#include "cli/options/position_input.hpp"
#include "cli/terminal/render.hpp"
#include "cli/terminal/waiting.hpp"
#include "research/census.hpp"
#include "research/drawn_boards.hpp"
#include "research/earliest_loss.hpp"
#include "research/estimate.hpp"
#include "research/perft.hpp"
#include "table/class_count.hpp"
#include "table/layer_index.hpp"

namespace quarto::cli {
namespace {

const Option layer_option{"pieces", "N", "count the classes with N pieces on the board"};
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

std::string count_row(std::string_view label, std::uint64_t count, std::string_view more = "") {
    return fmt::format("{:12}{:>19}{}\n", label, with_commas(count), more);
}

void add_census(const Census& census, Json& json, std::string& text) {
    const StandingCounts counts = census.counts();
    for (const Standing standing : all_standings) {
        json[std::string(standing_name(standing))] = counts[standing];
        text += count_row(standing_name(standing), counts[standing]);
    }
    text += "\nBy value, with an example of each:\n";
    for (const auto& [value, group] : census.by_value) {
        json["values"].push_back(value_json(value));
        json["values"].back()["classes"] = group.classes;
        json["values"].back()["example"] = to_string(group.example);
        text += count_row(to_string(value), group.classes, "   " + to_string(group.example));
    }
}

int read_pieces(const Arguments& arguments) {
    const auto pieces = arguments.number("pieces", 0, arguments.has("hand") ? 15 : 16);
    if (!pieces) throw InputError("--estimate needs --pieces N");
    return static_cast<int>(*pieces);
}

std::string layer_heading(const Rules& rules, int pieces, bool hand) {
    return fmt::format("{} piece{} on the board, {} in hand  ({})\n\n", pieces,
                       pieces == 1 ? "" : "s", hand ? "one" : "none", in_words(rules));
}

Status count_layer(const Arguments& arguments) {
    const Rules rules = read_rules(arguments);
    const bool hand = arguments.has("hand");
    const int pieces = read_pieces(arguments);
    const std::uint64_t classes = table::count_classes(rules, pieces, hand);
    Json json{{"pieces", pieces}, {"hand", hand}, {"classes", classes}};
    std::string text = layer_heading(rules, pieces, hand) + count_row("classes", classes);
    if (!arguments.has("no-values")) {
        if (pieces > table::most_pieces) {
            throw InputError(
                fmt::format("values are counted through {} pieces; add --estimate SAMPLES for "
                            "their shares, or --no-values for the number of classes",
                            table::most_pieces));
        }
        const auto census = take_census(rules, pieces, hand, read_settings(arguments),
                                        Working(read_query(arguments)).control());
        if (!census) return give_up();
        add_census(*census, json, text);
    }
    return answer(arguments, json, text);
}

Status count_sample(const Arguments& arguments) {
    constexpr std::uint64_t most_samples = 1'000'000'000'000;
    const Rules rules = read_rules(arguments);
    const EstimateRequest request{.pieces = read_pieces(arguments),
                                  .with_hand = arguments.has("hand"),
                                  .samples = *arguments.number("estimate", 1, most_samples),
                                  .seed = arguments.number("seed", 0, UINT64_MAX).value_or(0)};
    const auto counts = estimate_layer(rules, request, read_settings(arguments),
                                       Working(read_query(arguments)).control());
    if (!counts) return give_up();

    Json json{{"pieces", request.pieces},
              {"hand", request.with_hand},
              {"samples", request.samples},
              {"seed", request.seed}};
    Json intervals;
    std::string text = layer_heading(rules, request.pieces, request.with_hand) +
                       count_row("samples", request.samples, "     share  95% interval");
    for (const Standing standing : all_standings) {
        const std::string name(standing_name(standing));
        const std::uint64_t count = (*counts)[standing];
        const double share = static_cast<double>(count) / static_cast<double>(request.samples);
        const auto [low, high] = share_interval(count, request.samples);
        json[name] = count;
        intervals[name] = {low, high};
        text += count_row(
            name, count,
            fmt::format("{:9.2f}%  {:.2f}% to {:.2f}%", 100 * share, 100 * low, 100 * high));
    }
    json["intervals"] = intervals;
    return answer(
        arguments, json,
        text + fmt::format("\nAn estimate, from arrangements drawn uniformly with seed {}.\n",
                           request.seed));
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
        {estimate_option, std::vector{layer_option, hand_option, sample_seed_option}, count_sample},
        {layer_option, std::vector{hand_option, no_values_option}, count_layer},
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

const Registration count_command([] {
    return Command{
        .name = "count",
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
        .examples = {"count --pieces 4 --hand", "count --pieces 12 --no-values --rules torus",
                     "count --pieces 12 --estimate 1000000", "count --drawn-boards",
                     "count --perft 6 .b5./..../..e./.f8.",
                     "count --earliest-loss --rules squares"},
        .run = count};
});

}  // namespace
}  // namespace quarto::cli
