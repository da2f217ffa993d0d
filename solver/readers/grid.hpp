// A position is read in two steps: its layout gives the text of each square, and those texts
// together tell how the pieces are spelt and numbered.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "quarto/position.hpp"

namespace quarto {

struct Grid {
    std::vector<std::string> cells;  ///< sixteen, row by row
    std::string hand;                ///< empty if none is written
    bool compact = false;            ///< one character to a square, and so hex digits
};

/// Finds the squares in plain text: rows, lists, nested lists or a drawn grid. Throws InputError.
Grid split_grid(std::string_view text);

/// Throws InputError if a text is no piece, or if the numbering cannot be told.
Position read_grid(const Grid& grid);

}  // namespace quarto
