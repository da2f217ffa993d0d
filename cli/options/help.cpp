#include "cli/options/help.hpp"

#include <fmt/format.h>

#include <array>

#include "base/text.hpp"
#include "cli/terminal/render.hpp"

namespace quarto::cli {

namespace {

std::string option_rows(const Command& command, bool tunes_search) {
    std::string text;
    for (const Option& option : command.options) {
        if (option.tunes_search != tunes_search) continue;
        text += wrapped(option_help(option),
                        fmt::format("  {:22} ", fmt::format("--{} {}", option.name, option.value)));
    }
    return text;
}

}  // namespace

std::string option_help(const Option& option) {
    std::vector<std::string> words;
    words.reserve(option.words.size());
    for (const std::string_view word : option.words) {
        words.push_back(fmt::format("{}{}", word, word == option.usual ? " (default)" : ""));
    }
    return replaced(option.help, "{}", listed(words, "or"));
}

std::string program_help(const std::vector<Command>& commands) {
    constexpr std::array headings{"Solve", "Play and learn", "For bot authors", "For researchers"};
    std::string text = R"(quarto-solver: the exact value of any position of the board game Quarto.

Usage: quarto-solver COMMAND [OPTION...]
       quarto-solver POSITION [OPTION...]     the same as solve
)";
    std::optional<Topic> topic;
    for (const Command& command : commands) {
        if (topic != command.topic) {
            text += fmt::format("\n{}:\n", headings.at(static_cast<std::size_t>(command.topic)));
        }
        topic = command.topic;
        text += fmt::format("  {:10} {}\n", command.name, command.summary);
    }
    return text + R"(
A piece is a hex digit, the sum of 1 dark, 2 tall, 4 square and 8 hollow. A
position is rows 1 to 4 with . for an empty square, then : and the piece in hand
if there is one. The empty board is called start, and a1 is top left.

Examples:
  quarto-solver start
  quarto-solver analyze .b5./..../..e./.f8.:1 --rules squares
  quarto-solver --moves "b b1 8 c4 f b4"

quarto-solver COMMAND --help shows its options; --version shows the release.
)";
}

std::string command_help(const Command& command) {
    std::string text = fmt::format("Usage: quarto-solver {} {}\n\n{}\n\nOptions:\n", command.name,
                                   command.usage, command.description);
    text += option_rows(command, false);
    if (const std::string rows = option_rows(command, true); !rows.empty()) {
        text += "\nHow to search, which changes no answer:\n" + rows;
    }
    text += "\nExamples:\n";
    for (const std::string_view example : command.examples) {
        text += fmt::format("  quarto-solver {}\n", example);
    }
    return text;
}

}  // namespace quarto::cli
