// A board in four rows, as people type it and programs and spreadsheets print it.
//
//     grid = [coordinates] 4 * row [coordinates]
//     row  = [number] (4 * cell | run | "[" 4 * cell "]") [number]
#pragma once

#include <optional>
#include <span>

#include "readers/formats/rows.hpp"

namespace quarto {

/// Empty unless the row could be one of a grid: four to six cells that are filled, or blank ones.
std::optional<std::vector<std::string>> grid_cells(const Row& row);

/// Of rows that are all the grid's: a list of 16 cells, or the board in signs if they are runs.
/// Throws InputError.
Node read_grid(std::span<const Row> rows);

}  // namespace quarto
