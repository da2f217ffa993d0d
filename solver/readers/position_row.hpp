// A position in one row of text, and what may follow it there:
//
//     P:1                                          the piece in hand, also after a space
//     P rules=squares lapsed=yes                   labels, as the page copies a position
//     P  (squares rules, only color,top, lapsed)   the heading of `solve`
//     P  win  5  squares  color,top  lapsed        a row of `batch`, or quarto-check's claim
#pragma once

#include "readers/meanings.hpp"
#include "readers/tree.hpp"

namespace quarto {

/// Adds its fields to the object. Throws InputError.
void read_position_row(std::string_view row, int line, const Meanings& meanings, Node& object);

/// The same for what follows a board that has been read already.
void read_row_tail(std::string_view tail, int line, const Meanings& meanings, Node& object);

}  // namespace quarto
