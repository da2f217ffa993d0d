#include "cli/options/position_input.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "base/text.hpp"
#include "cli/terminal/line_reader.hpp"
#include "readers/move_reader.hpp"
#include "readers/position_reader.hpp"
#include "readers/record.hpp"

namespace quarto::cli {
namespace {

std::string standard_input() { return LineReader("-").rest(limits::position_bytes); }

/// Adds a hint where the text is something else that people bring.
StatedPosition read_with_hints(const std::string& text) {
    try {
        return read_stated_position(text);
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

Position start_from(const std::string& text, const Arguments& arguments, const Rules& rules) {
    const auto [start, layout, traits] = read_with_hints(text);
    if (layout && layout != rules.layout() && !arguments.has("rules")) {
        throw InputError("the position names other rules; add --rules " + to_string(*layout));
    }
    if (traits && traits != rules.traits() && !arguments.has("traits")) {
        throw InputError("the position names other traits; add --traits " + to_string(*traits));
    }
    return arguments.has("lapsed") ? start.lapsed() : start;
}

}  // namespace

std::vector<Option> position_options() {
    return {{"moves", "MOVES", "play these first, such as \"b b1 8\""},
            {"lapsed", "", "lines already complete went uncalled and are void"}};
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
    play_moves(game, arguments.text("moves").value_or(""));
    return game;
}

Position read_position(const Arguments& arguments, const Rules& rules) {
    return read_game(arguments, rules).position();
}

Game load_record(const std::string& path, const Game& blank) {
    return read_record(LineReader(path).rest(limits::record_bytes), blank);
}

}  // namespace quarto::cli
