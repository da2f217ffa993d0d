// Small string tools for the parsers.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace quarto {

inline constexpr std::string_view white_space = " \t\r\n";

constexpr bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }

std::string lower_case(std::string_view text);

/// Without any of these characters at either end.
std::string_view trim(std::string_view text, std::string_view characters = white_space);

/// Takes the first line off the text. It may end in LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

/// With every `from`, which must not be empty, turned into `to`.
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// The non-empty runs between any of the separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// The text with everything that a terminal might act on escaped.
std::string printable(std::string_view text);

/// Someone's text for an error message: printable, shortened and in quotes.
std::string quote(std::string_view text);

}  // namespace quarto
