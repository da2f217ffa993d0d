// A piece as a hex digit, a number, four bits, in words or in ECAM letters.
// Letter case does not matter.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "game/words.hpp"
#include "readers/numbering.hpp"

namespace quarto {

constexpr std::optional<Piece> hex_piece(char digit) {
    if (digit >= '0' && digit <= '9') return Piece(static_cast<unsigned>(digit - '0'));
    const int letter = (digit | 0x20) - 'a';
    if (letter >= 0 && letter < 6) return Piece(static_cast<unsigned>(10 + letter));
    return std::nullopt;
}

/// One letter of each pair, in any order: Light/Dark, Small/Big, Cylinder/Prism, Full/Empty.
std::optional<Piece> lettered_piece(std::string_view letters);

bool is_adjective(std::string_view word);

/// One adjective for each trait, in any order. Throws InputError.
Piece piece_in_words(std::span<const std::string_view> words);

/// A hex digit, words or letters. Throws InputError.
Piece parse_piece(std::string_view text);

/// A whole number of one or two digits, also as floating-point arrays print it: "11." or "11.0".
std::optional<int> number_in(std::string_view text);

/// Four binary digits, the highest first.
std::optional<unsigned> bits_in(std::string_view text);

/// "a" to "f": only where pieces run from 0.
bool is_hex_letter(std::string_view text);

/// A mark for an empty square or an empty hand, such as ".", "-1" or "None".
bool means_empty(std::string_view text);

/// A piece written as a list, in one word: "(1, 0, 0, 1)" is "1001". Empty for any other list.
std::optional<std::string> tuple_as_word(std::string_view list);

/// How the numbers of one text stand for pieces.
struct Counting {
    Numbering numbering{};
    int first = 0;  ///< the number of the first piece: 0, or 1 where 0 means none

    /// The piece that a number, a hex digit or four bits stand for.
    [[nodiscard]] std::optional<Piece> numbered(std::string_view text) const;
    /// A piece in any spelling, or none for an empty mark. Throws InputError.
    [[nodiscard]] std::optional<Piece> read(std::string_view text) const;
};

/// Whether the text is a piece or an empty mark under some counting.
bool is_piece_or_empty(std::string_view text);

}  // namespace quarto
