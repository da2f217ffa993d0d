// Undoing what word processors and spreadsheets make of plain characters.
#pragma once

#include <string>
#include <string_view>

namespace quarto {

/// With ASCII for an ellipsis, a dash, an odd space or the line of a box, and nothing for an
/// invisible mark. Every curly quote becomes ', which neither ends a cell of CSV nor a string of
/// JSON.
std::string without_typography(std::string_view text);

}  // namespace quarto
