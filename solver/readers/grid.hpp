// A position is read in two steps: its layout gives the text of each square, and those texts
// together tell how the pieces are spelt and numbered.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "readers/notes.hpp"

namespace quarto {

struct Grid {
    std::vector<std::string> cells;  ///< sixteen, row by row
    std::string hand;                ///< empty if none is written
    bool compact = false;            ///< one character to a square: the plain notation
};

/// Finds the squares in plain text: rows, lists, nested lists or a drawn grid. Throws InputError.
Grid split_grid(std::string_view written);

/// `hand` is a piece in hand that was named apart from the grid, or empty. Throws InputError if a
/// text is no piece, or if it cannot be told whether the numbers start at 0 or 1.
Position read_grid(const Grid& written, std::string_view hand, const Numbering& numbering,
                   ReaderNotes& notes);

}  // namespace quarto
