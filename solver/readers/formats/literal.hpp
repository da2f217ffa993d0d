// JSON, and what Python, NumPy and JavaScript print or take for the same.
//
//     literal = string | word | "[" {literal [","]} "]" | "(" {literal [","]} ")"
//             | "{" {key ":" literal [","]} "}" | name "(" literal ["," "dtype=" word] ")"
#pragma once

#include "readers/tree.hpp"

namespace quarto {

/// With [ or {, also inside such as "(array(".
bool starts_literal(std::string_view text);

/// Takes one off the text, whose first line is this one. Throws InputError.
Node take_literal(std::string_view& text, Line line);

/// A cell or a label may hold a literal, or a pair such as (1, 2). Any other node is returned as it
/// is.
Node opened(Node node);

}  // namespace quarto
