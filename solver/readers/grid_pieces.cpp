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

/// A board's own mark for an empty square, where it has none that is known: a sign that is no piece
/// and stands on three squares, or a repeated 16 beside pieces from 0.
std::optional<std::string> own_empty_mark(const std::vector<std::string>& cells) {
    if (std::ranges::any_of(cells, means_empty) || count_number(cells, 0) > 1) return std::nullopt;
    if (count_number(cells, 16) > 1) return *std::ranges::find(cells, 16, number_in);
    const auto odd = std::ranges::find_if_not(cells, is_piece_or_empty);
    const bool is_mark =
        odd != cells.end() && odd->size() <= 2 && std::ranges::count(cells, *odd) >= 3;
    return is_mark ? std::optional(*odd) : std::nullopt;
}

/// The number of the first piece, which the mark for an empty square tells.
int first_number(const std::vector<std::string>& cells, std::string_view hand, bool full_from_0,
                 const Numbering& numbering) {
    const auto mark = std::ranges::find_if(cells, means_empty);
    if (mark != cells.end() && count_number(cells, 16) > 0) {
        throw InputError(fmt::format(
            "the board has both {} and 16: neither numbering fits (0 to 15 with -1 for an empty "
            "square, or 1 to 16 with 0)",
            number_in(*mark) ? "-1" : quote(*mark)));
    }
    if (std::ranges::any_of(cells, is_hex_letter)) return 0;
    const NumberSigns signs{.has_empty_mark = mark != cells.end(),
                            .zeros = static_cast<int>(count_number(cells, 0)),
                            .has_16 = count_number(cells, 16) > 0 || number_in(hand) == 16,
                            .has_positive = std::ranges::any_of(cells, is_positive)};
    if (const auto first = signs.first()) return *first;
    if (full_from_0 && means_empty(hand)) return 0;
    throw InputError(
        fmt::format("the one 0 could be a piece (numbered 0 to 15) or an empty square (1 to 16); "
                    "write {} or {}",
                    to_string(read_board(cells, {numbering, 0})),
                    to_string(read_board(cells, {numbering, 1}))));
}

/// Whether its pieces are words or letters, which say nothing of what a number would mean.
bool is_in_words(const std::vector<std::string>& cells) {
    return !std::ranges::all_of(cells, means_empty) &&
           std::ranges::none_of(cells, [](const std::string& cell) {
               return !means_empty(cell) && (number_in(cell) || Counting().numbered(cell));
           });
}

Counting counting_of(const Grid& grid, std::string_view hand, bool full_from_0,
                     const Numbering& numbering, ReaderNotes& notes) {
    if (grid.compact) {
        if (number_in(hand) > 9) {
            throw InputError(quote(hand) +
                             " in hand is not a piece; this board has them as 0 to f");
        }
        return {};
    }
    check_blanks(grid.cells);
    const auto any = [&](auto holds) { return std::ranges::any_of(grid.cells, holds); };
    const bool has_bits = any([](std::string_view cell) { return bits_in(cell).has_value(); });
    if (has_bits && any(is_positive)) {
        throw InputError("the board has both four-digit and shorter numbers; write 0010, not 10");
    }
    const int first = first_number(grid.cells, hand, full_from_0, numbering);
    if (has_bits) {
        notes.add_numbers(numbering, 0);
    } else if ((any(is_positive) || is_positive(hand)) && !any(is_hex_letter)) {
        notes.add_numbers(numbering, first);
    }
    if (number_in(hand) >= 0 && numbering.is_assumed() && is_in_words(grid.cells)) {
        notes.add_assumption(fmt::format(
            "the board is in words, but {} in hand was taken for a piece's number", quote(hand)));
    }
    return {numbering, first};
}

/// A program's number beside a board that has none counts as its numbering usually does.
std::string piece_of_lone_number(std::string_view number, const Numbering& numbering) {
    const int first = numbering.usual_first();
    if (const auto piece = Counting{numbering, first}.numbered(number)) return in_words(*piece);
    throw InputError(
        fmt::format("{} in hand is not a piece ({} to {})", printable(number), first, first + 15));
}

/// The program's piece, spelt so that the board's counting reads it rightly.
std::string piece_from(const FromProgram& more, const Grid& grid, const Numbering& numbering) {
    if (more.piece_is_number && (grid.compact || is_in_words(grid.cells))) {
        return piece_of_lone_number(more.piece, numbering);
    }
    // A digit is a move as results name it, whatever the board's numbers are.
    const bool is_digit = !more.piece_is_number && more.piece.size() == 1;
    const auto piece = is_digit ? hex_piece(more.piece.front()) : std::nullopt;
    return piece ? in_words(*piece) : more.piece;
}

}  // namespace

Position read_grid(const Grid& written, std::string_view hand, const FromProgram& more,
                   const Numbering& numbering, ReaderNotes& notes) {
    Grid grid = written;
    std::vector<std::string> hands{grid.hand, std::string(hand), piece_from(more, grid, numbering)};
    if (const auto mark = own_empty_mark(grid.cells)) {
        notes.add_assumption(quote(*mark) + " was taken for an empty square");
        std::ranges::replace(grid.cells, *mark, ".");
        std::ranges::replace(hands, *mark, "");
    }
    std::erase(hands, "");
    if (grid.compact && !more.piece_is_number) notes.add_plain(numbering);
    const Counting counting =
        counting_of(grid, hands.empty() ? "" : hands.back(), more.full_from_0, numbering, notes);
    Position position = read_board(grid.cells, counting);
    for (const std::string& each : hands) position = with_hand(position, each, counting);
    return position;
}

}  // namespace quarto
