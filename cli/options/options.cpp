#include "cli/options/options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/settings.hpp"
#include "cli/terminal/terminal.hpp"
#include "game/families.hpp"
#include "readers/options.hpp"

namespace quarto::cli {

namespace {

std::vector<Option> tuning(std::vector<Option> options) {
    for (Option& option : options) option.tunes_search = true;
    return options;
}

const std::vector<std::string_view> method_names{"auto", "alphabeta", "retrograde"};

}  // namespace

Option kernel_option() {
    Option option{"kernel", "NAME", "{}", {kernel_names.begin(), kernel_names.end()}, "auto"};
    option.tunes_search = true;
    std::erase(option.words, "wasm128");  // that is the page's
    return option;
}

Option strength_option() {
    return {"strength",
            "LEVEL",
            "0 to 20, or {}",
            {"random", "novice", "casual", "strong", "perfect"},
            "perfect"};
}

Option calls_option() {
    return {"calls", "MODE", "{}, in which a win must be called", {"auto", "manual"}, "auto"};
}

std::vector<Option> rules_options() {
    Option lines{"lines", "LIST", "other lines, such as standard,corners or rows,a1b2c3d4"};
    for (const Family& family : families) lines.words.push_back(family.name);
    return {{"rules", "NAME", "{}", {"standard", "squares", "torus"}, "standard"},
            lines,
            {"traits", "LIST", "those that count: any of {}", {"color", "height", "shape", "top"}}};
}

Rules read_rules(const Arguments& arguments) {
    return parse_stated_rules(arguments.text("rules"), arguments.text("lines"),
                              arguments.text("traits"))
        .over(Rules());
}

std::vector<Option> search_options() {
    return tuning({{"threads", "N", "default: the cores that the process may use"},
                   {"hash", "MB", "the most memory for transposition tables"},
                   kernel_option()});
}

std::vector<Option> solver_options() {
    return search_options() +
           tuning({{"method", "NAME", "{}", method_names, "auto"},
                   {"no-table", "", "look nothing up"},
                   {"table", "FILE", "use this table beside the built-in ones"}});
}

Settings read_settings(const Arguments& arguments) {
    Settings settings;
    settings.threads =
        static_cast<unsigned>(arguments.number("threads", 1, most_threads).value_or(0));
    settings.hash_mb = arguments.number("hash", 1, std::uint64_t{1} << 40).value_or(0);
    settings.kernel = static_cast<Kernel>(
        arguments.choice("kernel", {kernel_names.begin(), kernel_names.end()}).value_or(0));
    settings.method = static_cast<Method>(arguments.choice("method", method_names).value_or(0));
    settings.use_tables = !arguments.has("no-table");
    settings.table_file = arguments.text("table").value_or("");
    if (arguments.has("table") && settings.table_file.empty()) {
        throw InputError("--table takes the name of a file");
    }
    if (arguments.has("table") && !settings.use_tables) {
        throw InputError("--table and --no-table contradict each other");
    }
    return settings;
}

std::vector<Option> query_options() {
    return {{"weak", "", "the outcome only, without the distance"},
            {"time-limit", "SECONDS", "give up on a position after this long (status 3)"}};
}

Query read_query(const Arguments& arguments) {
    return {.weak = arguments.has("weak"),
            .max_seconds = arguments.seconds("time-limit"),
            .cancel = &catch_interrupts()};
}

std::vector<Option> json_option() { return {{"json", "", "print JSON, one object to a row"}}; }

std::vector<Option> time_limit_option() {
    return {{"time-limit", "SECONDS", "stop after this long (status 3)"}};
}

void allow_only(const Arguments& arguments, std::string_view use, const std::vector<Option>& all,
                const std::vector<Option>& allowed) {
    for (const Option& option : all) {
        const bool taken = std::ranges::find(allowed, option.name, &Option::name) != allowed.end();
        if (arguments.has(option.name) && !taken) {
            throw InputError(fmt::format("{} does not take --{}", use, option.name));
        }
    }
}

Status status_after(bool stopped) {
    if (!stopped) return Status::done;
    return interrupted() ? Status::interrupted : Status::out_of_time;
}

}  // namespace quarto::cli
