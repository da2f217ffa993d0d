// From the texts of the squares to pieces.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "base/text.hpp"
#include "quarto/notation.hpp"
#include "readers/grid.hpp"
#include "readers/piece_reader.hpp"

namespace quarto {
namespace {

/// A whole number, also as floating-point arrays print it: "11." or "11.0".
std::optional<int> number_in(std::string_view text) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const std::string_view rest = text.substr(static_cast<std::size_t>(end - text.data()));
    const bool whole = rest.empty() || rest == "." || rest == ".0";
    // Four digits would be bits, whose order differs from one program to the next.
    const bool brief = text.size() - rest.size() <= 2;
    return error == std::errc() && whole && brief ? std::optional(number) : std::nullopt;
}

std::ptrdiff_t count_number(const std::vector<std::string>& cells, int number) {
    return std::ranges::count_if(cells,
                                 [&](const auto& cell) { return number_in(cell) == number; });
}

bool means_empty(std::string_view text) {
    constexpr std::array<std::string_view, 4> words{"null", "none", "nil", "nan"};
    return text.find_first_not_of(".-_") == std::string_view::npos || number_in(text) == -1 ||
           std::ranges::count(words, lower_case(text)) > 0;
}

/// `first` is the number of the first piece: 0, or 1 where 0 means none.
std::optional<Piece> piece_in(std::string_view text, int first) {
    if (means_empty(text)) return std::nullopt;
    const auto number = number_in(text);
    if (number == first - 1) return std::nullopt;
    if (number >= first && number < first + 16)
        return Piece(static_cast<unsigned>(*number - first));
    return parse_piece(text);
}

/// Says where an unreadable piece stands. Pieces in words have a better message of their own.
std::optional<Piece> piece_at(std::string_view text, int first, const std::string& where) {
    try {
        return piece_in(text, first);
    } catch (const InputError& error) {
        if (std::ranges::any_of(split(text, " ,-_"), is_adjective)) {
            throw InputError(fmt::format("the piece {}: {}", where, error.what()));
        }
        const bool bare = text.size() == 1 && is_letter(text.front());
        throw InputError(
            fmt::format("{} {} is not a piece", bare ? std::string(text) : quote(text), where));
    }
}

Position read_numbered(const Grid& grid, int first) {
    Position position;
    std::array<std::string, Piece::count> squares;
    for (const Square square : SquareSet::all()) {
        const std::string name = to_string(square);
        const auto piece = piece_at(grid.cells.at(square.index()), first, "on " + name);
        if (!piece) continue;
        if (!position.pool().contains(*piece)) {
            const auto number = number_in(grid.cells[square.index()]);
            throw InputError(fmt::format("piece {} stands on {} and on {}",
                                         number ? std::to_string(*number) : to_string(*piece),
                                         squares[piece->index()], name));
        }
        position = position.with(square, *piece);
        squares[piece->index()] = name;
    }
    const auto hand = piece_at(grid.hand, first, "in hand");
    if (!hand) return position;
    if (!position.pool().contains(*hand)) {
        throw InputError("the piece in hand is already on " + squares[hand->index()]);
    }
    return position.give(*hand);
}

/// A blank among other marks for an empty square is more likely an entry that was left out.
void check_blanks(const std::vector<std::string>& cells) {
    const auto blank = std::ranges::find(cells, "");
    if (blank == cells.end() ||
        std::ranges::count(cells, "") == std::ranges::count_if(cells, means_empty)) {
        return;
    }
    throw InputError(fmt::format("the entry for {} is missing",
                                 to_string(Square(static_cast<unsigned>(blank - cells.begin())))));
}

}  // namespace

Position read_grid(const Grid& grid) {
    const auto& cells = grid.cells;
    if (grid.compact && number_in(grid.hand) > 9) {
        throw InputError(quote(grid.hand) +
                         " in hand is not a piece; this board has them as 0 to f");
    }
    if (grid.compact) return read_numbered(grid, 0);
    check_blanks(cells);
    const bool has_16 = count_number(cells, 16) > 0;
    if (const auto mark = std::ranges::find_if(cells, means_empty); mark != cells.end()) {
        if (!has_16) return read_numbered(grid, 0);
        throw InputError(fmt::format(
            "the board has both {} and 16: neither numbering fits (0 to 15 with -1 for an empty "
            "square, or 1 to 16 with 0)",
            number_in(*mark) ? "-1" : quote(*mark)));
    }
    if (std::ranges::any_of(cells, [](const auto& cell) { return !number_in(cell); }))
        return read_numbered(grid, 0);
    if (has_16 || count_number(cells, 0) != 1 || number_in(grid.hand) == 16) {
        return read_numbered(grid, 1);
    }
    const std::string from_0 = to_string(read_numbered(grid, 0));
    throw InputError(
        fmt::format("the one 0 could be a piece (numbered 0 to 15) or an empty square (1 to 16); "
                    "write {} or {}",
                    from_0, to_string(read_numbered({cells, "", false}, 1))));
}

}  // namespace quarto
