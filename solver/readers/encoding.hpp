// Text as editors and word processors leave it.
#pragma once

#include <bit>
#include <optional>
#include <string>
#include <string_view>

namespace quarto {

inline constexpr std::string_view utf8_mark = "\xef\xbb\xbf";

/// Turns the bytes of a file into UTF-8, a chunk at a time, and drops a byte order mark.
/// UTF-16 is told by its mark or by a zero in the first two bytes; all else passes as it is.
class Decoder {
public:
    /// Appends to `text` all that can be decoded by now. After the `last` bytes that is all.
    void decode(std::string_view bytes, bool last, std::string& text);

private:
    void decide();

    bool decided_ = false;
    std::optional<std::endian> utf16_;  // the byte order, if it is UTF-16
    std::string pending_;
};

/// A whole file as UTF-8.
std::string decoded(std::string_view bytes);

/// Takes one UTF-8 character, or else one byte, off a text that is not empty.
std::string_view take_character(std::string_view& text);

/// Undoes typography, in UTF-8 or Windows-1252: curly quotes, the ellipsis, dashes, odd spaces,
/// and the lines of a box.
std::string plain(std::string_view text);

}  // namespace quarto
