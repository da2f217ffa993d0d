// Small string tools for the parsers.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace quarto {

std::string lower_case(std::string_view text);

/// The non-empty runs between any of the separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// The text with everything that a terminal might act on escaped.
std::string printable(std::string_view text);

/// Someone's text for an error message: printable, shortened and in quotes.
std::string quote(std::string_view text);

}  // namespace quarto
