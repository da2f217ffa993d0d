#include "cli/options/position_input.hpp"

#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>

#include "base/text.hpp"
#include "cli/terminal/line_reader.hpp"
#include "cli/terminal/terminal.hpp"
#include "readers/move_reader.hpp"
#include "readers/record.hpp"

namespace quarto::cli {
namespace {

std::string standard_input() { return LineReader("-").rest(limits::position_bytes); }

/// Adds a hint where the text is something else that people bring.
StatedPosition read_with_hints(const std::string& text, const Numbering& numbering) {
    try {
        return read_stated_position(text, numbering);
    } catch (const InputError& error) {
        const auto words = move_words(text);
        if (words.size() > 1 && square_named(words[1])) {
            throw InputError("this is a list of moves, not a position; give it with --moves");
        }
        if (access(text.c_str(), F_OK) != 0 || trim(text, "./").empty()) throw;
        throw InputError(fmt::format("{}; to read the file {}, give it on standard input",
                                     error.what(), quote(text)));
    }
}

void show_notes(const std::vector<std::string>& notes) {
    for (const std::string& note : notes) show_note(note);
}

Position start_from(const std::string& text, const Arguments& arguments, const Rules& rules) {
    StatedPosition start = read_with_hints(text, read_numbering(arguments));
    const Rules named = start.settle_rules(chosen_rules(arguments));
    if (named.with(rules.traits()) != rules) {
        throw InputError(named.layout() == Layout::custom
                             ? "the position names other lines; add --lines " + lines_text(named)
                             : "the position names other rules; add --rules " +
                                   to_string(named.layout()));
    }
    if (named != rules) {
        throw InputError("the position names other traits; add --traits " +
                         to_string(named.traits()));
    }
    show_notes(start.notes.under(rules));
    return arguments.has("lapsed") ? start.position.lapsed() : start.position;
}

}  // namespace

Numbering read_numbering(const Arguments& arguments) {
    const auto name = arguments.text("numbering");
    return name ? parse_numbering(*name) : Numbering();
}

std::vector<Option> position_options() {
    return {{"moves", "MOVES", "play these first, such as \"b b1 8\""},
            {"lapsed", "", "lines already complete went uncalled and are void"},
            numbering_option};
}

StatedRules chosen_rules(const Arguments& arguments) {
    return parse_stated_rules(arguments.text("rules"), arguments.text("lines"),
                              arguments.text("traits"));
}

void show_note(const std::string& note) {
    static ReaderNotes shown;
    if (shown.add(note)) print_error("note: " + note);
}

Position read_start(const Arguments& arguments, const Rules& rules) {
    if (arguments.operands().empty()) return {};
    const std::string text = fmt::format("{}", fmt::join(arguments.operands(), " "));
    return start_from(text == "-" ? standard_input() : text, arguments, rules);
}

Game read_game(const Arguments& arguments, const Rules& rules) {
    if (arguments.operands().empty() && !arguments.has("moves")) {
        const std::string text = isatty(STDIN_FILENO) != 0 ? "" : standard_input();
        return Game(rules, start_from(text, arguments, rules));
    }
    Game game(rules, read_start(arguments, rules));
    const std::string moves = arguments.text("moves").value_or("");
    show_notes(play_moves(game, moves, read_numbering(arguments)).under(rules));
    return game;
}

Position read_position(const Arguments& arguments, const Rules& rules) {
    return read_game(arguments, rules).position();
}

Game load_record(const std::string& path, const Game& blank, const Numbering& numbering) {
    const NotedGame read =
        read_noted_record(LineReader(path).rest(limits::record_bytes), blank, numbering);
    show_notes(read.notes);
    return read.game;
}

}  // namespace quarto::cli
