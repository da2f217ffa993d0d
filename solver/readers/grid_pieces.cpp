// From the texts of the squares to pieces.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "quarto/notation.hpp"
#include "readers/grid.hpp"
#include "readers/piece_reader.hpp"

namespace quarto {
namespace {

std::ptrdiff_t count_number(const std::vector<std::string>& cells, int number) {
    return std::ranges::count_if(cells,
                                 [&](const auto& cell) { return number_in(cell) == number; });
}

bool is_positive(std::string_view cell) { return number_in(cell) > 0; }

/// Says where an unreadable piece stands. Pieces in words have a better message of their own.
std::optional<Piece> piece_at(std::string_view text, const Counting& counting,
                              const std::string& where) {
    try {
        return counting.read(text);
    } catch (const InputError& error) {
        if (std::ranges::any_of(split(text, " ,-_"), is_adjective)) {
            throw InputError(fmt::format("the piece {}: {}", where, error.what()));
        }
        const bool bare = text.size() == 1 && is_letter(text.front());
        throw InputError(
            fmt::format("{} {} is not a piece", bare ? std::string(text) : quote(text), where));
    }
}

Position read_board(const std::vector<std::string>& cells, const Counting& counting) {
    Position position;
    std::array<std::string, Piece::count> squares;
    for (const Square square : SquareSet::all()) {
        const std::string name = to_string(square);
        const auto piece = piece_at(cells.at(square.index()), counting, "on " + name);
        if (!piece) continue;
        if (!position.pool().contains(*piece)) {
            const auto number = number_in(cells[square.index()]);
            throw InputError(fmt::format("piece {} stands on {} and on {}",
                                         number ? std::to_string(*number) : to_string(*piece),
                                         squares[piece->index()], name));
        }
        position = position.with(square, *piece);
        squares[piece->index()] = name;
    }
    return position;
}

/// The piece in hand may be stated twice, but not as two pieces.
Position with_hand(const Position& position, std::string_view hand, const Counting& counting) {
    const auto piece = piece_at(hand, counting, "in hand");
    if (!piece || piece == position.hand()) return position;
    if (position.hand()) {
        throw InputError(fmt::format("both {} and {} are said to be in hand",
                                     to_string(*position.hand()), to_string(*piece)));
    }
    for (const Square square : position.occupied()) {
        if (position.at(square) == piece) {
            throw InputError("the piece in hand is already on " + to_string(square));
        }
    }
    return position.give(*piece);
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

/// Where nothing else marks an empty square, a sign that is no piece and stands on three does.
Grid with_own_mark_as_empty(Grid grid, ReaderNotes& notes) {
    auto& cells = grid.cells;
    const auto odd = std::ranges::find_if_not(cells, is_piece_or_empty);
    if (odd == cells.end() || odd->size() > 2 || std::ranges::count(cells, *odd) < 3 ||
        std::ranges::any_of(cells, means_empty) || count_number(cells, 0) > 1) {
        return grid;
    }
    const std::string mark = *odd;
    notes.add(quote(mark) + " was taken for an empty square");
    std::ranges::replace(cells, mark, ".");
    return grid;
}

/// The number of the first piece, which the mark for an empty square tells.
int first_number(const std::vector<std::string>& cells, std::string_view hand,
                 const Numbering& numbering) {
    const bool has_16 = count_number(cells, 16) > 0;
    if (const auto mark = std::ranges::find_if(cells, means_empty); mark != cells.end()) {
        if (!has_16) return 0;
        throw InputError(fmt::format(
            "the board has both {} and 16: neither numbering fits (0 to 15 with -1 for an empty "
            "square, or 1 to 16 with 0)",
            number_in(*mark) ? "-1" : quote(*mark)));
    }
    if (std::ranges::any_of(cells, is_hex_letter)) return 0;
    const bool open = count_number(cells, 0) == 1 && std::ranges::any_of(cells, is_positive);
    if (has_16 || !open || number_in(hand) == 16) return 1;
    throw InputError(
        fmt::format("the one 0 could be a piece (numbered 0 to 15) or an empty square (1 to 16); "
                    "write {} or {}",
                    to_string(read_board(cells, {numbering, 0})),
                    to_string(read_board(cells, {numbering, 1}))));
}

Counting counting_of(const Grid& grid, std::string_view hand, const Numbering& numbering,
                     ReaderNotes& notes) {
    if (grid.compact) {
        if (number_in(hand) > 9) {
            throw InputError(quote(hand) +
                             " in hand is not a piece; this board has them as 0 to f");
        }
        notes.add_plain(numbering);
        return {};
    }
    check_blanks(grid.cells);
    const auto any = [&](auto holds) { return std::ranges::any_of(grid.cells, holds); };
    const bool has_bits = any([](std::string_view cell) { return bits_in(cell).has_value(); });
    if (has_bits && any(is_positive)) {
        throw InputError("the board has both four-digit and shorter numbers; write 0010, not 10");
    }
    const int first = first_number(grid.cells, hand, numbering);
    if (has_bits) {
        notes.add_numbers(numbering, 0);
    } else if ((any(is_positive) || is_positive(hand)) && !any(is_hex_letter)) {
        notes.add_numbers(numbering, first);
    }
    return {numbering, first};
}

}  // namespace

Position read_grid(const Grid& written, std::string_view hand, const Numbering& numbering,
                   ReaderNotes& notes) {
    const Grid grid = with_own_mark_as_empty(written, notes);
    const Counting counting = counting_of(grid, hand.empty() ? grid.hand : hand, numbering, notes);
    const Position board = read_board(grid.cells, counting);
    return with_hand(with_hand(board, grid.hand, counting), hand, counting);
}

}  // namespace quarto
