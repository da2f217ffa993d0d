// Undoing what word processors and spreadsheets make of plain characters.
#pragma once

#include <string>
#include <string_view>

namespace quarto {

/// Takes one character off a text that is not empty, and gives what it stands for: ASCII for a
/// curly quote, an ellipsis, a dash, an odd space or the line of a box, and nothing for an
/// invisible mark.
std::string_view take_plain_character(std::string_view& text);

std::string without_typography(std::string_view text);

}  // namespace quarto
