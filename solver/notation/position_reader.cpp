#include <fmt/core.h>

#include "notation/text.hpp"
#include "quarto/notation.hpp"

namespace quarto {
namespace {

std::optional<Piece> hex_piece(std::string_view text) {
    const std::size_t index = std::string_view("0123456789abcdef").find(text);
    if (text.size() != 1 || index == std::string_view::npos) return std::nullopt;
    return Piece(static_cast<unsigned>(index));
}

Position read_board(std::string_view text) {
    const auto rows = split(text, "/");
    if (rows.empty()) throw InputError("no position");
    if (rows.size() != 4) throw InputError(fmt::format("{} rows, not 4", rows.size()));
    Position position;
    for (unsigned row = 0; row < 4; ++row) {
        if (rows[row].size() != 4) {
            throw InputError(fmt::format("row {} has {} squares", row + 1, rows[row].size()));
        }
        for (unsigned column = 0; column < 4; ++column) {
            const Square square(4 * row + column);
            const std::string_view cell = rows[row].substr(column, 1);
            if (const auto piece = hex_piece(cell)) {
                position = position.with(square, *piece);
            } else if (cell != ".") {
                throw InputError(
                    fmt::format("{} on {} is not a piece", quote(cell), to_string(square)));
            }
        }
    }
    return position;
}

}  // namespace

Position parse_position(std::string_view text) {
    const std::string lower = lower_case(text);
    const std::size_t colon = lower.find(':');
    const std::string board = lower.substr(0, colon);
    const Position position = board == "start" ? Position() : read_board(board);
    if (colon == std::string::npos) return position;
    const std::string hand = lower.substr(colon + 1);
    if (const auto piece = hex_piece(hand)) return position.give(*piece);
    throw InputError(fmt::format("{} in hand is not a piece", quote(hand)));
}

}  // namespace quarto
