// The two ways in which a board's text falls into rows of words, for grid_layout.cpp.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "quarto/pieces.hpp"

namespace quarto::grid {

inline constexpr std::size_t side = 4;
inline constexpr std::size_t squares = Square::count;

using Row = std::vector<std::string>;

/// How many of the text's characters are among these.
std::size_t count_of(std::string_view text, std::string_view characters);
Row words_of(std::string_view text);

/// Turns brackets around one square into a word: [ ], (3) or (1, 0, 0, 1). Drops the names that a
/// program prints around its values: array(...), Some(3), dtype=int8. Throws InputError.
std::string with_squares_as_words(std::string_view text);
/// A list: each closing bracket ends a row, and line ends mean nothing.
std::vector<Row> bracketed_rows(std::string text);

/// A drawing, a sheet, or rows that slashes set apart. Ruled lines are left out.
std::vector<Row> written_rows(std::string_view text);
/// Drops a heading such as "a b c d" over or under four rows, and coordinates beside them.
void drop_coordinates(std::vector<Row>& rows);

}  // namespace quarto::grid
