// The position that a command is asked about.
#pragma once

#include "cli/arguments.hpp"
#include "quarto/rules.hpp"

namespace quarto::cli {

/// --moves, --lapsed
std::vector<Option> position_options();

/// The operands as a position, or the empty board if there are only --moves, played on by those.
Position read_position(const Arguments& arguments, const Rules& rules);

}  // namespace quarto::cli
