// The position or the game that a command is asked about.
#pragma once

#include "cli/options/arguments.hpp"
#include "readers/position_reader.hpp"

namespace quarto::cli {

inline constexpr Option numbering_option{"numbering", "NAME",
                                         "of input pieces: binary (default), torino, bga or LIST"};
Numbering read_numbering(const Arguments& arguments);

/// --moves, --lapsed, --numbering
std::vector<Option> position_options();

/// As much of the rules as --rules, --lines and --traits state.
StatedRules chosen_rules(const Arguments& arguments);

/// Shows a reader's note on standard error, unless it has been shown. For one thread at a time.
/// The functions below show their own.
void show_note(const std::string& note);

/// The operands as a position, with "-" for standard input; the empty board if there are none.
Position read_start(const Arguments& arguments, const Rules& rules);

/// That position, played on by --moves. With neither, the position is on standard input.
Game read_game(const Arguments& arguments, const Rules& rules);

/// Where that game stands.
Position read_position(const Arguments& arguments, const Rules& rules);

/// The game in a record file ("-" is standard input). `blank` gives what the record does not.
Game load_record(const std::string& path, const Game& blank, const Numbering& numbering = {});

}  // namespace quarto::cli
