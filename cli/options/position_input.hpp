// The position or the game that a command is asked about.
#pragma once

#include "cli/options/arguments.hpp"
#include "readers/assembly.hpp"

namespace quarto::cli {

Option numbering_option();

/// --moves, --lapsed, --numbering
std::vector<Option> position_options();

/// From those, the options for the rules, and --calls.
InputOptions input_options_of(const Arguments& arguments);

/// "--numbering bga"
std::string as_option(std::string_view setting, std::string_view value);

/// Shows the notes on standard error, but for those shown before. For one thread at a time.
/// The functions below show their own.
void show_notes(const std::vector<Note>& notes);

/// The operands as a position, with "-" for standard input, or else the empty board; played on by
/// --moves.
NotedGame read_arguments(const Arguments& arguments);

/// The same, but with neither operands nor --moves the position is on standard input.
Game read_game(const Arguments& arguments);

/// The text of a record file. "-" is standard input.
std::string record_text(const std::string& path);

NotedGame game_in_record(std::string_view text, const InputOptions& choices);

/// Both steps.
NotedGame load_record(const std::string& path, const InputOptions& choices);

}  // namespace quarto::cli
