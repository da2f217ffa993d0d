// The position or the game that a command is asked about.
#pragma once

#include "cli/options/arguments.hpp"
#include "readers/assembly.hpp"

namespace quarto::cli {

/// --numbering, --count-from, --field
std::vector<Option> reading_options();

/// Those, --lapsed and --calls
std::vector<Option> record_options();

/// The first three, --moves and --lapsed
std::vector<Option> position_options();

/// From all those, and the options for the rules.
InputOptions input_options_of(const Arguments& arguments);

/// "--numbering bga"
std::string as_option(const Remedy& remedy);

/// Shows a note on standard error, unless it is empty or was shown before. For one thread at a
/// time. The functions below show their own.
void show_note(const std::string& note);

/// The operands as a position, with "-" for standard input, or else the empty board; played on by
/// --moves.
Reading read_arguments(const Arguments& arguments);

/// The same, but with neither operands nor --moves the position is on standard input.
Game read_game(const Arguments& arguments);

/// The text of a record file. "-" is standard input.
std::string record_text(const std::string& path);

}  // namespace quarto::cli
