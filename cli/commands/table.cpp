// table build, merge, info, verify and export.
#include "table/table.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "api/json.hpp"
#include "base/text.hpp"
#include "cli/options/options.hpp"
#include "cli/terminal/waiting.hpp"
#include "game/value_rows.hpp"
#include "game/words.hpp"
#include "table/build.hpp"
#include "table/class_count.hpp"
#include "table/verify.hpp"

namespace quarto::cli {
namespace {

using table::Content;

const Option pieces_option{"pieces", "N", "build: the deepest layer, 0 to 8; export: one layer"};
const Option out_option{"out", "FILE", "build, merge: the file to write"};
const Option shard_option{"shard", "I/N", "build: only part I, from 1, of N"};
const Option sample_option{"sample", "N", "verify: boards to search afresh (default 1000)"};
const Option seed_option{"seed", "N", "verify: chooses the sample (default 1)"};
const Option lapsed_option{"lapsed", "", "export: value complete lines as void"};

/// The file that the command names, or else the built-in table of its rules.
class Source {
public:
    explicit Source(const Arguments& arguments) : rules_(read_rules(arguments)) {
        const auto& words = arguments.operands(2);
        if (words.size() == 1) {
            bytes_ = table::built_in_bytes(rules_);
            file_ = table::parse(table::built_in_name(rules_), bytes_);
            return;
        }
        bytes_ = table::load(words[1]);
        file_ = table::parse(words[1], bytes_);
        const bool names_lines = arguments.has("rules") || arguments.has("lines");
        rules_ = (names_lines ? rules_ : file_.header.rules)
                     .with((arguments.has("traits") ? rules_ : file_.header.rules).traits());
        table::require_rules(file_, rules_);
    }
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const table::File& file() const { return file_; }
    [[nodiscard]] std::size_t size() const { return bytes_.size(); }
    [[nodiscard]] table::Table open() const { return {file_.name, bytes_}; }

private:
    Rules rules_;
    std::string bytes_;
    table::File file_;
};

std::string read_out(const Arguments& arguments) {
    std::string path = arguments.text("out").value_or("");
    if (path.empty()) throw InputError("--out FILE must name the file to write");
    return path;
}

table::Shard parse_shard(std::string_view text) {
    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos) {
        throw InputError("--shard takes I/N, such as 2/8, not " + quote(text));
    }
    const auto count =
        parse_number("N in --shard I/N", text.substr(slash + 1), 1, table::Shard::most);
    const auto number = parse_number("I in --shard I/N", text.substr(0, slash), 1, count);
    return {static_cast<std::uint32_t>(number), static_cast<std::uint32_t>(count)};
}

Status report_written(const std::string& path, const table::Written& written) {
    if (written.backup) {
        print_error(
            fmt::format("the old {} is kept as {}", printable(path), printable(*written.backup)));
    }
    const table::Header header = table::peek(path, table::load(path));
    print(fmt::format("{} holds {}.\n", printable(path), table::describe(header)));
    return Status::done;
}

Status report_stop(std::string_view message) {
    print_error(message);
    return status_after(true);
}

Status build(const Arguments& arguments) {
    static_cast<void>(arguments.operands(1));
    const auto pieces = arguments.number("pieces", 0, table::most_pieces);
    if (!pieces) throw InputError("--pieces N must give the table's deepest layer");
    const std::string path = read_out(arguments);
    table::Header header{read_rules(arguments), static_cast<int>(*pieces)};
    if (const auto shard = arguments.text("shard")) {
        header.content = Content::shard;
        header.shard = parse_shard(*shard);
    }
    const auto written = table::build(header, path, read_settings(arguments),
                                      Working(read_query(arguments)).control());
    if (written) return report_written(path, *written);
    return report_stop(fmt::format("stopped; the same command goes on from {}",
                                   quote(table::unfinished_path(path))));
}

Status merge(const Arguments& arguments) {
    const std::vector shards(arguments.operands().begin() + 1, arguments.operands().end());
    if (shards.empty()) throw InputError("table merge takes the files of all the shards");
    const std::string path = read_out(arguments);
    const auto written = table::merge(shards, path, read_settings(arguments),
                                      Working(read_query(arguments)).control());
    if (written) return report_written(path, *written);
    return report_stop("stopped; nothing was written");
}

Json layers_json(const table::Table& table) {
    Json layers = Json::array();
    for (int pieces = 0; pieces <= table.pieces(); ++pieces) {
        layers.push_back({{"pieces", pieces},
                          {"classes", table::count_classes(table.space(), pieces, false)},
                          {"bytes", table.layer(pieces).compressed_bytes()}});
    }
    return layers;
}

Json info_json(const Source& source) {
    constexpr std::array contents{"table", "shard", "unfinished"};
    const table::File& file = source.file();
    const table::Header& header = file.header;
    Json json{{"content", contents.at(static_cast<std::size_t>(header.content))},
              {"version", table::version_for(header.rules)},
              {"rules", to_string(header.rules.layout())},
              {"trait_count", header.rules.traits().size()},
              {"pieces", header.pieces},
              {"bytes", source.size()},
              {"checksum", fmt::format("{:016x}", file.checksum)}};
    if (header.rules.layout() == Layout::custom) json["lines"] = names(header.rules.lines());
    if (header.content == Content::table) {
        json["layers"] = layers_json(source.open());
        return json;
    }
    std::size_t blocks = 0;
    std::size_t solved = 0;
    for (std::size_t block = 0; block < file.frames.size(); ++block) {
        if (header.shard.holds(block)) ++blocks;
        if (!file.frames[block].empty()) ++solved;
    }
    json.update({{"shard", header.shard.number},
                 {"shards", header.shard.count},
                 {"blocks", blocks},
                 {"solved_blocks", solved}});
    return json;
}

Status info(const Arguments& arguments) {
    const Source source(arguments);
    const Json json = info_json(source);
    if (arguments.has("json")) {
        print(json_line(json));
        return Status::done;
    }
    const table::File& file = source.file();
    print(fmt::format("{} holds {}.\nFormat version {}, {} bytes, checksum {:016x}.\n",
                      printable(file.name), table::describe(file.header),
                      table::version_for(file.header.rules), with_commas(source.size()),
                      file.checksum));
    if (!json.contains("layers")) {
        print(fmt::format("{} of its {} blocks are solved.\n", with_commas(json["solved_blocks"]),
                          with_commas(json["blocks"])));
        return Status::done;
    }
    print(fmt::format("\n{:>6}{:>16}{:>14}\n", "pieces", "classes", "bytes"));
    for (const Json& layer : json["layers"]) {
        print(fmt::format("{:>6}{:>16}{:>14}\n", with_commas(layer["pieces"]),
                          with_commas(layer["classes"]), with_commas(layer["bytes"])));
    }
    return Status::done;
}

Status verify(const Arguments& arguments) {
    const std::uint64_t sample = arguments.number("sample", 0, UINT64_MAX).value_or(1000);
    const std::uint64_t seed = arguments.number("seed", 0, UINT64_MAX).value_or(1);
    const Source source(arguments);
    const auto verified = table::verify(source.open(), sample, seed, read_settings(arguments),
                                        Working(read_query(arguments)).control());
    if (!verified) return report_stop("stopped before the table was verified");
    print(arguments.has("json")
              ? json_line({{"derived", verified->derived}, {"searched", verified->searched}})
              : fmt::format("The checksum is right.\n"
                            "{} boards agree with the next layer.\n"
                            "{} boards of layer {} agree with a fresh search.\n",
                            with_commas(verified->derived), with_commas(verified->searched),
                            source.file().header.pieces));
    return Status::done;
}

void print_rows(const table::Layer& layer, const Rules& rules, bool lapsed, ValueTable& rows) {
    for (std::size_t block = 0; block < layer.index().blocks(); ++block) {
        const table::Block& scores = layer.block(block);
        layer.index().for_each(block, [&](std::size_t offset, const table::Board& board) {
            const Position plain = table::position_of(board, rules.traits());
            const Position position = lapsed ? plain.lapsed() : plain;
            const Score score =
                can_call(rules, position) ? call_score(position) : scores.at(offset);
            std::string text;
            rows.add_rows(
                value_cells(position, to_value(score, position.empty_squares().size())) + '\n',
                rules, lapsed && is_lapsed(rules, position), text);
            print(text);
        });
    }
}

Status export_rows(const Arguments& arguments) {
    const Source source(arguments);
    const table::Table table = source.open();
    const auto deepest = static_cast<std::uint64_t>(table.pieces());
    const auto only = arguments.number("pieces", 0, deepest);
    const bool lapsed = arguments.has("lapsed");
    ValueTable rows(RuleColumns::needed_for(source.rules(), lapsed));
    print(rows.header());
    for (std::uint64_t pieces = only.value_or(0); pieces <= only.value_or(deepest); ++pieces) {
        print_rows(table.layer(static_cast<int>(pieces)), source.rules(), lapsed, rows);
    }
    return Status::done;
}

struct Action {
    std::string_view name;
    std::vector<Option> options;
    Status (*run)(const Arguments&);
};

std::vector<Option> table_options() {
    return rules_options() + std::vector{pieces_option, out_option,  shard_option,
                                         sample_option, seed_option, lapsed_option} +
           time_limit_option() + search_options() + json_option();
}

Status run_action(const Arguments& arguments) {
    const auto working = time_limit_option() + search_options();
    const std::vector<Action> actions{
        {"build", rules_options() + working + std::vector{pieces_option, out_option, shard_option},
         build},
        {"merge", working + std::vector{out_option}, merge},
        {"info", rules_options() + json_option(), info},
        {"verify",
         rules_options() + working + json_option() + std::vector{sample_option, seed_option},
         verify},
        {"export", rules_options() + std::vector{pieces_option, lapsed_option}, export_rows}};
    const auto& words = arguments.operands();
    for (const Action& action : actions) {
        if (words.empty() || words.front() != action.name) continue;
        allow_only(arguments, "table " + words.front(), table_options(), action.options);
        return action.run(arguments);
    }
    throw InputError("table takes build, merge, info, verify or export" +
                     (words.empty() ? "" : ", not " + quote(words.front())));
}

const Registration table_command("table", [] {
    return Command{
        .topic = Topic::research,
        .summary = "build, merge, inspect, verify or export a table of solved boards",
        .usage = "ACTION [FILE...] [OPTION...]",
        .description =
            "  build           solves every board through --pieces N; run it again to resume\n"
            "  merge FILE...   joins the shards that build --shard wrote into a table\n"
            "  info [FILE]     shows what a file holds\n"
            "  verify [FILE]   checks the checksum, each layer against the next, and a\n"
            "                  sample of the deepest by search\n"
            "  export [FILE]   prints a batch row for each class of boards\n\n"
            "Without a FILE, the last three use the built-in table of the chosen rules.",
        .options = table_options(),
        .examples = {"table build --rules torus --pieces 4 --out torus.qtb",
                     "table build --pieces 7 --shard 2/100 --out part-2.qtb",
                     "table merge part-*.qtb --out standard.qtb", "table verify torus.qtb",
                     "table export --rules squares --pieces 3"},
        .actions = {"build", "merge", "info", "verify", "export"},
        .run = run_action};
});

}  // namespace
}  // namespace quarto::cli
