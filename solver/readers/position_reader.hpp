// Positions in every spelling.
//
// Text becomes fields (JSON members, columns or labels), the board's field becomes a grid, and the
// grid becomes pieces. All that here reads a text throws InputError on what it cannot read.
#pragma once

#include <string_view>

#include "readers/grid.hpp"
#include "readers/own_output.hpp"
#include "readers/stated_game.hpp"

namespace quarto {

/// What a text in the plain form states.
StatedGame stated_plainly(const Position& position, const Numbering& numbering);

/// Any spelling. This program's review of a game is that game, moves and all.
StatedGame read_position(std::string_view text, const Numbering& numbering = {},
                         const FromProgram& more = {});

/// The same from parts with names, such as {Field("board", "[0, 12, ...]"), Field("piece", "10")}.
/// The piece is counted as the board is.
StatedGame read_position(Fields fields, const Numbering& numbering = {},
                         const FromProgram& more = {});

/// Refuses a blank before sixteen pieces in a run: it may be square a1, and the last be in hand.
void check_leading_blank(std::string_view text);

}  // namespace quarto
