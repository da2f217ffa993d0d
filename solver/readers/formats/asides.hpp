// The rows that stand beside the body of a text.
//
//     aside = field | title
//     field = ["#"] name (":" | "=") value | known-name SEP value
#pragma once

#include "readers/fields/fields.hpp"
#include "readers/formats/rows.hpp"

namespace quarto {

/// The two sides of "name: value" or "name = value".
std::optional<std::pair<std::string_view, std::string_view>> named_value(std::string_view text);

/// Empty unless the row is a field. Its value may be blank.
std::optional<Field> field_in(const Row& row, const Meanings& meanings);

/// The row's field, or else the row as a title.
Field aside_of(const Row& row, const Meanings& meanings);

/// Only separators, as a spreadsheet pads an empty row.
bool is_blank_row(const Row& row);

/// "Total", "Winner" or "Result", and then no position and no square.
bool is_footer(const Row& row);

}  // namespace quarto
