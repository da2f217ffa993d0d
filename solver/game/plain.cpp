#include "game/plain.hpp"

#include "base/text.hpp"
#include "quarto/error.hpp"

namespace quarto {

std::optional<Square> square_named(std::string_view word) {
    if (word.size() != 2) return std::nullopt;
    const auto column = static_cast<unsigned>((word[0] | 0x20) - 'a');
    const auto row = static_cast<unsigned>(word[1] - '1');
    return column < 4 && row < 4 ? std::optional(Square(4 * row + column)) : std::nullopt;
}

std::optional<Position> plain_position(std::string_view text) {
    const bool has_hand = text.size() == 21 && text[19] == ':';
    if (text.size() != 19 && !has_hand) return std::nullopt;
    if (text[4] != '/' || text[9] != '/' || text[14] != '/') return std::nullopt;
    Position position;
    const auto free_piece = [&](char digit) {
        const auto piece = hex_piece(digit);
        return piece && position.pool().contains(*piece) ? piece : std::nullopt;
    };
    for (unsigned index = 0; index < Square::count; ++index) {
        const char cell = text[index + index / 4];
        if (cell == '.') continue;
        const auto piece = free_piece(cell);
        if (!piece) return std::nullopt;
        position = position.with(Square(index), *piece);
    }
    if (!has_hand) return position;
    const auto hand = free_piece(text[20]);
    return hand ? std::optional(position.give(*hand)) : std::nullopt;
}

std::optional<Move> plain_move(std::string_view word) {
    if (const auto piece = word.size() == 1 ? hex_piece(word[0]) : std::nullopt) {
        return Move::give(*piece);
    }
    if (const auto square = square_named(word)) return Move::place(*square);
    const std::string lower = lower_case(word);
    if (lower == "quarto") return Move::call();
    return lower == "pass" ? std::optional(Move::pass()) : std::nullopt;
}

Move parse_plain_move(std::string_view word) {
    if (const auto move = plain_move(word)) return *move;
    throw InputError(quote(word) + " is not one piece (0 to f), square (a1 to d4) or quarto");
}

}  // namespace quarto
