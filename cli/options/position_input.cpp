#include "cli/options/position_input.hpp"

#include <fmt/ranges.h>
#include <unistd.h>

#include <set>

#include "base/text.hpp"
#include "cli/options/options.hpp"
#include "cli/terminal/line_reader.hpp"
#include "cli/terminal/terminal.hpp"
#include "game/plain.hpp"

namespace quarto::cli {
namespace {

Reading read_and_show(const std::string& text, const Arguments& arguments,
                      Subject subject = Subject::position) {
    Reading reading = read_text(text, subject, input_options_of(arguments));
    show_note(reading.note);
    return reading;
}

Reading read_standard_input(const Arguments& arguments) {
    if (arguments.has("at")) return read_and_show(record_text("-"), arguments, Subject::game);
    return read_and_show(LineReader("-").rest(limits::position_bytes), arguments);
}

/// A position in the plain notation is one, whatever files there are.
bool names_file(const std::string& text) {
    return !plain_position(text) && text != "start" && !trim(text, "./").empty() &&
           access(text.c_str(), F_OK) == 0;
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

std::vector<Option> record_options() {
    return std::vector<Option>{
               {"lapsed", "", "lines complete at the start went uncalled and are void"},
               calls_option()} +
           reading_options();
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
    InputOptions options = read_input_options(given, arguments.texts("field"));
    options.at = arguments.number("at", 0, UINT16_MAX);
    return options;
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
    if (text == "-") return read_standard_input(arguments);
    if (!names_file(text)) {
        const bool has_extension =
            text.ends_with(".txt") || text.ends_with(".csv") || text.ends_with(".json");
        if (has_extension) throw InputError("there is no file " + quote(text));
        return read_and_show(text, arguments);
    }
    try {
        return read_and_show(record_text(text), arguments,
                             arguments.has("at") ? Subject::game : Subject::either);
    } catch (const InputError& error) {
        refuse_at(printable(text), error);
    }
}

Game read_game(const Arguments& arguments) {
    const bool is_given = !arguments.operands().empty() || arguments.has("moves");
    if (!is_given && isatty(STDIN_FILENO) != 0) throw InputError("no position");
    return (is_given ? read_arguments(arguments) : read_standard_input(arguments)).game;
}

std::string record_text(const std::string& path) {
    return LineReader(path).rest(limits::record_bytes);
}

}  // namespace quarto::cli
