#include "cli/options/position_input.hpp"

#include <fmt/ranges.h>
#include <unistd.h>

#include "base/text.hpp"
#include "cli/terminal/line_reader.hpp"
#include "cli/terminal/terminal.hpp"
#include "readers/limits.hpp"
#include "readers/position_reader.hpp"
#include "readers/record.hpp"

namespace quarto::cli {
namespace {

std::string standard_input() { return LineReader("-").rest(limits::position_bytes); }

StatedGame read_unless_file_name(const std::string& text, const Numbering& numbering) {
    try {
        return read_position(text, numbering);
    } catch (const InputError& error) {
        if (access(text.c_str(), F_OK) != 0 || trim(text, "./").empty()) throw;
        throw InputError(fmt::format("{}; to read the file {}, give it on standard input",
                                     error.what(), quote(text)));
    }
}

NotedGame assemble_and_show(StatedGame stated, const InputOptions& choices) {
    NotedGame noted = assemble(std::move(stated), choices);
    show_notes(noted.notes);
    return noted;
}

}  // namespace

Option numbering_option() {
    return {"numbering",
            "NAME",
            "of input pieces: {}; or 16 hex digits",
            {"binary", "torino", "bga"},
            "binary"};
}

std::vector<Option> position_options() {
    return {{"moves", "MOVES", "play these first, such as \"b b1 8\""},
            {"lapsed", "", "lines already complete went uncalled and are void"},
            numbering_option()};
}

InputOptions input_options_of(const Arguments& arguments) {
    return read_input_options([&](const std::string& name) {
        return name == "lapsed" && arguments.has(name) ? "yes" : arguments.text(name);
    });
}

std::string as_option(std::string_view setting, std::string_view value) {
    return fmt::format("--{}{}{}", setting, value.empty() ? "" : " ", value);
}

void show_notes(const std::vector<Note>& notes) {
    static ReaderNotes shown;
    for (Note note : notes) {
        if (note.kind == Note::Kind::doubtful_field) note.kind = Note::Kind::unused_field;
        if (shown.add(note)) print_error("note: " + worded(note, as_option));
    }
}

NotedGame read_arguments(const Arguments& arguments) {
    const InputOptions choices = input_options_of(arguments);
    if (arguments.operands().empty()) return assemble_and_show({}, choices);
    const std::string text = fmt::format("{}", fmt::join(arguments.operands(), " "));
    return assemble_and_show(
        read_unless_file_name(text == "-" ? standard_input() : text, choices.numbering), choices);
}

Game read_game(const Arguments& arguments) {
    if (!arguments.operands().empty() || arguments.has("moves"))
        return read_arguments(arguments).game;
    const InputOptions choices = input_options_of(arguments);
    const std::string text = isatty(STDIN_FILENO) != 0 ? "" : standard_input();
    return assemble_and_show(read_position(text, choices.numbering), choices).game;
}

std::string record_text(const std::string& path) {
    return LineReader(path).rest(limits::record_bytes);
}

NotedGame game_in_record(std::string_view text, const InputOptions& choices) {
    return assemble_and_show(read_record(text, choices.numbering), choices);
}

NotedGame load_record(const std::string& path, const InputOptions& choices) {
    return game_in_record(record_text(path), choices);
}

}  // namespace quarto::cli
