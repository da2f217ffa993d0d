// The position or the game that a command is asked about.
#pragma once

#include "cli/arguments.hpp"
#include "game/game.hpp"

namespace quarto::cli {

/// --moves, --lapsed
std::vector<Option> position_options();

/// What a command starts from when it is given neither a position nor --moves.
enum class Absent : std::uint8_t { standard_input, empty_board };

/// The operands as a position ("-" is standard input), played on by --moves.
Game read_game(const Arguments& arguments, const Rules& rules,
               Absent absent = Absent::standard_input, Calls calls = Calls::automatic);

/// Where that game stands.
Position read_position(const Arguments& arguments, const Rules& rules);

/// The game in a record file ("-" is standard input). `blank` gives what the record does not.
Game load_record(const std::string& path, const Game& blank);

}  // namespace quarto::cli
