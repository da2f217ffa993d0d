#include "cli/options/position_input.hpp"

#include <fmt/ranges.h>
#include <unistd.h>

#include <set>

#include "base/text.hpp"
#include "cli/terminal/line_reader.hpp"
#include "cli/terminal/terminal.hpp"

namespace quarto::cli {
namespace {

std::string standard_input() { return LineReader("-").rest(limits::position_bytes); }

Reading read_and_show(const std::string& text, const Arguments& arguments) {
    Reading reading = read_text(text, Subject::position, input_options_of(arguments));
    show_note(reading.note);
    return reading;
}

}  // namespace

std::vector<Option> reading_options() {
    return {{"numbering",
             "NAME",
             "of input pieces: {}; or 16 hex digits",
             {"binary", "torino", "bga"},
             "binary"},
            {"count-from", "N", "{}: where the input's numbers start", {"0", "1"}},
            {.name = "field",
             .value = "NAME=MEANING",
             .help = "what a field holds: token=piece, rank=ignore",
             .repeats = true}};
}

std::vector<Option> position_options() {
    return std::vector<Option>{
               {"moves", "MOVES", "play these first, such as \"b b1 8\""},
               {"lapsed", "", "lines already complete went uncalled and are void"}} +
           reading_options();
}

InputOptions input_options_of(const Arguments& arguments) {
    const auto given = [&](const std::string& name) {
        return name == "lapsed" && arguments.has(name) ? "yes" : arguments.text(name);
    };
    return read_input_options(given, arguments.texts("field"));
}

std::string as_option(const Remedy& remedy) {
    return fmt::format("--{} {}", remedy.setting, remedy.value);
}

void show_note(const std::string& note) {
    constexpr std::size_t most = 100;
    static std::set<std::string> shown{""};
    if (shown.size() < most && shown.insert(note).second) print_error("note: " + note);
}

Reading read_arguments(const Arguments& arguments) {
    const std::string text = fmt::format("{}", fmt::join(arguments.operands(), " "));
    if (arguments.operands().empty())
        return read_and_show(arguments.has("moves") ? "" : "start", arguments);
    try {
        return read_and_show(text == "-" ? standard_input() : text, arguments);
    } catch (const InputError& error) {
        if (access(text.c_str(), F_OK) != 0 || trim(text, "./").empty()) throw;
        throw InputError(fmt::format("{}; to read the file {}, give it on standard input",
                                     error.what(), quote(text)));
    }
}

Game read_game(const Arguments& arguments) {
    if (!arguments.operands().empty() || arguments.has("moves"))
        return read_arguments(arguments).game;
    return read_and_show(isatty(STDIN_FILENO) != 0 ? "" : standard_input(), arguments).game;
}

std::string record_text(const std::string& path) {
    return LineReader(path).rest(limits::record_bytes);
}

}  // namespace quarto::cli
