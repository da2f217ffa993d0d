// From text to a tree. The first row that is no comment, label or title decides the format, once:
//
//     a bracket, perhaps after `name =`     literals of JSON, Python or JavaScript
//     a header                              a table
//     squares of a board                    a position, in one row or four; moves may follow it
//     anything else                         a list of moves
//
// Comments and labels are fields in all four.
#pragma once

#include "readers/meanings.hpp"
#include "readers/tree.hpp"

namespace quarto {

/// An object of all the text's fields. The rows of a log are a list of objects named `moves`.
/// Throws InputError.
Node parse_text(std::string_view text, Subject subject, const Meanings& meanings);

/// Whether a node is, or is meant to be, a board.
bool is_board_shaped(const Node& node);

}  // namespace quarto
