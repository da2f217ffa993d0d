// Small string tools.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace quarto {

inline constexpr std::string_view white_space = " \t\r\n";

constexpr bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
/// A letter or a digit, or a byte of any character beyond ASCII.
constexpr bool is_word_character(char c) { return is_letter(c) || is_digit(c) || (c & 0x80) != 0; }
/// Whether a byte of UTF-8 is any but the first of its character.
constexpr bool continues_character(char byte) { return (byte & 0xc0) == 0x80; }

/// For a few characters, where a loop is faster than a call of the library's search.
constexpr bool is_among(char c, std::string_view characters) {
    bool found = false;
    for (const char each : characters) found |= c == each;
    return found;
}

/// Whether the word is one of those in the list, where spaces set them apart.
bool is_one_of(std::string_view word, std::string_view list);

std::string lower_case(std::string_view text);

/// Without any of these characters at either end.
std::string_view trim(std::string_view text, std::string_view characters = white_space);

/// Takes the first line off the text. It may end in LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

/// With every `from`, which must not be empty, turned into `to`.
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// The non-empty runs between any of the separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// "a, b or c", with this last joining word.
std::string listed(const std::vector<std::string>& items, std::string_view last);

/// Empty unless all of the text is the number.
template <class Number>
std::optional<Number> number_from(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return number;
}

/// Reads a whole number within limits. The InputError calls it `what`.
std::uint64_t parse_number(std::string_view what, std::string_view text, std::uint64_t least,
                           std::uint64_t most);

/// The text with its letters, in any script, as they are. What a terminal might act on or would not
/// show is escaped, and so are bytes that are no UTF-8.
std::string printable(std::string_view text);

/// Whether each byte beyond ASCII belongs to a sequence of the right length.
bool is_utf8(std::string_view text);

/// At most this many bytes of the text, with no character cut in two.
std::string_view shortened(std::string_view text, std::size_t most);

/// Someone's text for an error message: printable, but for the `kept` characters, shortened and in
/// quotes.
std::string quote(std::string_view text, std::string_view kept = "");

}  // namespace quarto
