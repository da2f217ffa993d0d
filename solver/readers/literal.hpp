// One grammar for the literals of JSON, Python and JavaScript:
//
//     value   object | list | string | word | word list        the last as in array([...],
//     dtype=int8) object  { key : value , ... } list    [ value , ... ]  or  ( value , ... ) NumPy
//     leaves the commas out
//
// Strings take either quote, keys need none, and a last comma and comments are allowed.
#pragma once

#include "readers/tree.hpp"

namespace quarto {

/// Whether it starts with a bracket, perhaps after `array(`.
bool starts_literal(std::string_view text);

struct Literal {
    Node value;
    std::vector<std::string_view> comments;
};

/// Takes one value off the text. `line` is that of its start, or 0 to number none; it follows the
/// text. Throws InputError.
Literal take_literal(std::string_view& text, int& line, NodeBudget& budget);

}  // namespace quarto
