// A piece as a hex digit, in words or in ECAM letters. Letter case does not matter.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "game/notation.hpp"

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

/// Any of the three spellings. Throws InputError.
Piece parse_piece(std::string_view text);

}  // namespace quarto
