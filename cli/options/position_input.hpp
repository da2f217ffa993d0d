// The position or the game that a command is asked about.
#pragma once

#include "cli/options/arguments.hpp"
#include "game/game.hpp"

namespace quarto::cli {

/// --moves, --lapsed
std::vector<Option> position_options();

/// The operands as a position, with "-" for standard input; the empty board if there are none.
Position read_start(const Arguments& arguments, const Rules& rules);

/// That position, played on by --moves. With neither, the position is on standard input.
Game read_game(const Arguments& arguments, const Rules& rules);

/// Where that game stands.
Position read_position(const Arguments& arguments, const Rules& rules);

/// The game in a record file ("-" is standard input). `blank` gives what the record does not.
Game load_record(const std::string& path, const Game& blank);

}  // namespace quarto::cli
