// The plain notation, which all output uses. Letter case does not matter.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "quarto/position.hpp"

namespace quarto {

constexpr std::optional<Piece> hex_piece(char digit) {
    if (digit >= '0' && digit <= '9') return Piece(static_cast<unsigned>(digit - '0'));
    const int letter = (digit | 0x20) - 'a';
    if (letter >= 0 && letter < 6) return Piece(static_cast<unsigned>(10 + letter));
    return std::nullopt;
}

/// "a1" to "d4"
std::optional<Square> square_named(std::string_view word);

/// ".b5./..../..e./.f8.:1", with no piece twice.
std::optional<Position> plain_position(std::string_view text);

/// Writes that form at the end of the text.
void append_position(const Position& position, std::string& text);

/// "b", "c4", "quarto" or "pass"
std::optional<Move> plain_move(std::string_view word);

/// The same, but anything else throws InputError.
Move parse_plain_move(std::string_view word);

}  // namespace quarto
