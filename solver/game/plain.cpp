#include "game/plain.hpp"

#include <array>

#include "base/text.hpp"
#include "game/position_builder.hpp"
#include "quarto/error.hpp"

namespace quarto {
namespace {

/// For a PositionBuilder.
unsigned code_of(char sign) {
    static constexpr auto codes = [] {
        std::array<std::uint8_t, 256> all{};
        for (unsigned byte = 0; byte < all.size(); ++byte) {
            const auto piece = hex_piece(static_cast<char>(byte));
            all[byte] = static_cast<std::uint8_t>(piece         ? piece->index()
                                                  : byte == '.' ? PositionBuilder::none
                                                                : UINT8_MAX);
        }
        return all;
    }();
    return codes[static_cast<unsigned char>(sign)];
}

}  // namespace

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
    if (has_hand && text[20] == '.') return std::nullopt;
    PositionBuilder builder;
    for (unsigned index = 0; index < Square::count; ++index)
        builder.put(Square(index), code_of(text[index + index / 4]));
    return builder.with_hand(has_hand ? code_of(text[20]) : PositionBuilder::none);
}

void append_position(const Position& position, std::string& text) {
    constexpr std::string_view signs = "................0123456789abcdef";
    auto plain = std::to_array("..../..../..../....:.");
    for (unsigned index = 0; index < Square::count; ++index) {
        const unsigned is_occupied = position.occupied().bits() >> index & 1U;
        plain[index + index / 4] = signs[16 * is_occupied + (position.cells() >> 4 * index & 15)];
    }
    plain[20] = signs[16 + position.hand().value_or(Piece(0)).index()];
    text.append(plain.data(), position.hand() ? 21 : 19);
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
