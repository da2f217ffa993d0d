// The lines in which this project's programs print a position together with its rules.
#pragma once

#include <optional>
#include <string_view>

#include "quarto/position.hpp"
#include "readers/fields.hpp"

namespace quarto {

/// The plain position that output uses, quickly. Empty for any other text.
std::optional<Position> plain_position(std::string_view text);

/// The fields of a line that is one of these, with P for a plain position. Else empty.
///
///     P  (squares rules, only color,top, lapsed)        the heading of `solve`
///     P rules=squares traits=color,top lapsed=yes       the page's Position field
///     P  win  5  squares  color,top  lapsed             a row of `batch`, or quarto-check's claim
std::optional<Fields> own_line_fields(std::string_view line);

/// The same for a text: one such line, under `batch`'s header or over the rest of `solve`'s answer.
std::optional<Fields> own_output_fields(std::string_view text);

bool is_outcome(std::string_view cell);

}  // namespace quarto
