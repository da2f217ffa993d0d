#include "readers/position_reader.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "quarto/notation.hpp"
#include "readers/encoding.hpp"
#include "readers/grid.hpp"
#include "readers/limits.hpp"
#include "readers/piece_reader.hpp"

namespace quarto {
namespace {

void check_nesting(std::string_view text) {
    int depth = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '\\') ++i;
        if (c == '"') in_string = !in_string;
        if (in_string) continue;
        if ((c == ']' || c == '}') && depth > 0) --depth;
        if ((c == '[' || c == '{') && ++depth > limits::nesting) {
            throw InputError(fmt::format("brackets are nested more than {} deep", limits::nesting));
        }
    }
}

/// Without comment lines and enclosing quotes. Tabs stay: they may set blank squares apart.
std::string unwrapped(std::string_view text) {
    std::string lines;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        if (!trim(line).starts_with('#') && trim(line) != "```") lines.append(line).append("\n");
    }
    return std::string(trim(lines, " \n\"'`"));
}

/// GamesCrafters write the turn, "_", then the squares and the piece in hand as A to P or "-".
/// The turn says nothing that the pieces do not.
std::optional<Grid> gamescrafters_grid(std::string_view text) {
    const bool has_turn = text.starts_with("1_") || text.starts_with("2_");
    if (!has_turn || text.size() != 19 || text.find_first_of("/|:,. \n") != text.npos) {
        return std::nullopt;
    }
    Grid grid{.cells = {}, .hand = {}, .compact = true};
    for (const char letter : lower_case(text.substr(2))) {
        const bool is_piece = letter >= 'a' && letter <= 'p';
        if (!is_piece && letter != '-') {
            const auto index = static_cast<unsigned>(grid.cells.size());
            throw InputError(
                fmt::format("{} {} is not a piece (A to P)", quote(text.substr(2 + index, 1)),
                            index < 16 ? "on " + to_string(Square(index)) : "in hand"));
        }
        grid.cells.push_back(is_piece ? to_string(Piece(static_cast<unsigned>(letter - 'a')))
                                      : "-");
    }
    grid.hand = grid.cells.back();
    grid.cells.pop_back();
    return grid;
}

}  // namespace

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

StatedPosition read_stated_position(std::string_view text) {
    if (const auto position = plain_position(text)) return {*position};
    if (text.size() > limits::position_bytes) {
        throw InputError(
            fmt::format("the position is longer than {} bytes", limits::position_bytes));
    }
    const std::string raw = unwrapped(decoded(text));
    const std::string simple = unwrapped(plain(raw));
    // JSON goes as it is if it can, since a string in it may hold curly quotes.
    const bool is_json = raw.starts_with('{') && raw.find('"') != std::string::npos;
    check_nesting(is_json ? raw : simple);
    if (trim(simple).starts_with('{')) return read_json_position(is_json ? raw : simple);
    if (simple.starts_with('[') && trim(simple, " \t\n[").starts_with('{')) {
        throw InputError("this is a list of JSON objects; batch takes them one to a line");
    }
    if (const auto grid = gamescrafters_grid(simple)) return {read_grid(*grid)};
    // A board copied from a program's string has its line ends spelt out.
    return {read_grid(split_grid(replaced(replaced(simple, "\\r", "\r"), "\\n", "\n")))};
}

Position parse_position(std::string_view text) { return read_stated_position(text).position; }

}  // namespace quarto
