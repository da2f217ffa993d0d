// Many boards in numbers, as an array holds them. Each is read as its text would be, but quickly.
#pragma once

#include <span>

#include "readers/notes.hpp"

namespace quarto {

/// Turns the user's numbers into ours, with -1 for none: 16 squares and a piece in hand for each
/// row. A row that has each of 0 to 15 is a full board if `full_from_0`, or if all the rows that
/// tell count from 0. Throws InputError, with the row.
ReaderNotes read_number_rows(std::span<signed char> boards, std::span<signed char> pieces,
                             const Numbering& numbering, bool full_from_0);

}  // namespace quarto
