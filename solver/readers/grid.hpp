// Sixteen cells, however they are laid out: in one row or four, with bars, rules and coordinates.
#pragma once

#include "readers/tree.hpp"

namespace quarto {

using GridRow = std::vector<std::string>;

/// Squares may be left blank between bars, brackets, commas or tabs.
GridRow cells_in_row(std::string_view row);

/// Whether the cells are one row of a board, with or without its coordinates.
bool is_grid_row(const GridRow& cells);

/// +---+---+, ------- or .____.____.
bool is_ruled_line(std::string_view row);

struct Grid {
    std::vector<std::string> cells;  ///< from a1 and b1 to d4
    bool has_runs = false;  ///< one character to a square, which is always the plain notation
};

/// Throws InputError unless there are sixteen cells.
Grid grid_of(std::vector<GridRow> rows);

/// Adds the fields `board` and, unless that is in the plain notation and has it, `piece`.
void add_grid(const Grid& grid, std::string_view hand, int line, Node& object);

}  // namespace quarto
