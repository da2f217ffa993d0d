// From a board's rows of words to the texts of sixteen squares and the piece in hand.
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "readers/encoding.hpp"
#include "readers/grid.hpp"
#include "readers/grid_rows.hpp"
#include "readers/piece_reader.hpp"

namespace quarto {
namespace {

using grid::count_of;
using grid::Row;
using grid::side;

Row characters_of(std::string_view word) {
    Row characters;
    while (!word.empty()) characters.emplace_back(take_character(word));
    return characters;
}

bool begins_in_words(std::string_view word) { return is_adjective(word.substr(0, word.find('-'))); }

/// A square has at most two characters, such as 15 or -1.
bool is_run_of_squares(std::string_view word) { return word.size() > 2; }

/// ".b5.......e..f8.", even if it has a few squares too few.
bool is_board_in_one_run(const Row& words) {
    const bool longer_than_three_rows = words.front().size() > 3 * side;
    return (words.size() == 1 || longer_than_three_rows) && !begins_in_words(words.front());
}

/// ".b5. .... ..e. .f8.", and at most a piece in four words.
bool is_board_in_four_runs(const Row& words) {
    return words.size() <= side + Trait::count && is_run_of_squares(words.front());
}

/// Sixteen words, one run or four runs: a second line can then only be the piece in hand.
bool is_whole_board(const Row& row) {
    return row.size() >= grid::squares || row.front().size() >= grid::squares ||
           (row.size() == side && row.front().size() == side);
}

/// A line under four rows. Four digits are a piece only where the squares are set apart.
bool is_piece_in_hand(const Row& line, const Row& first_row) {
    const std::string& word = line.front();
    const bool as_bits = first_row.size() == side && bits_in(word);
    const bool one_piece = !is_run_of_squares(word) || lettered_piece(word) || as_bits;
    return (line.size() == 1 && one_piece) || begins_in_words(word);
}

/// "1: . b 5 ." and so on. Any colon after those four stands before the piece in hand.
bool has_colon_after_each_coordinate(std::string_view text) { return count_of(text, ":") >= side; }

/// A 17th entry is the piece in hand only if it is set apart, as in "...,8,-1 1".
bool list_ends_after_16(std::string_view text) { return count_of(text, ",") == grid::squares - 1; }

bool has_brackets(std::string_view text) { return count_of(text, "[]()") > 0; }

/// Moves the words after the first `kept` into the grid's hand.
void move_to_hand(Row& words, std::size_t kept, Grid& grid) {
    if (words.size() <= kept) return;
    const std::string rest = fmt::format("{}", fmt::join(std::span(words).subspan(kept), " "));
    if (!grid.hand.empty()) throw InputError("the board is followed by " + quote(rest));
    grid.hand = rest;
    words.resize(kept);
}

void fail_count(std::string_view where, std::size_t squares, std::size_t wanted, bool at_end) {
    throw InputError(fmt::format(
        "{} has {} square{}, not {}{}", where, squares, squares == 1 ? "" : "s", wanted,
        at_end && squares == wanted + 1 ? "; if the last is in hand, put a colon before it" : ""));
}

/// Quotes the first row that does not look like one, or else the first too many.
void fail_rows(const std::vector<Row>& rows) {
    auto odd = std::ranges::find_if(rows, [](const Row& row) {
        const Row cells = row.size() == 1 ? characters_of(row.front()) : row;
        return cells.size() != side || !std::ranges::all_of(cells, is_piece_or_empty);
    });
    if (odd == rows.end() && rows.size() > side) odd = rows.begin() + side;
    const std::string line = odd == rows.end() ? ""
                                               : ": there is no place for " +
                                                     quote(fmt::format("{}", fmt::join(*odd, " ")));
    throw InputError(fmt::format(
        "the board has {} row{}, not 4{}; write four rows and any piece in hand, such as "
        ".b5./..../..e./.f8.:1",
        rows.size(), rows.size() == 1 ? "" : "s", line));
}

void read_rows(std::vector<Row> rows, Grid& grid) {
    if (rows.size() == side + 1 && is_piece_in_hand(rows.back(), rows.front())) {
        move_to_hand(rows.back(), 0, grid);
        rows.pop_back();
    }
    if (rows.size() != side) fail_rows(rows);
    if (rows.front().size() == 1 && is_run_of_squares(rows.back().front())) {
        move_to_hand(rows.back(), 1, grid);
    }
    for (std::size_t i = 0; i < side; ++i) {
        const bool is_run = rows[i].size() == 1;
        grid.compact = grid.compact || is_run;
        const Row row = is_run ? characters_of(rows[i].front()) : rows[i];
        if (row.size() != side)
            fail_count(fmt::format("row {}", i + 1), row.size(), side, i + 1 == side);
        grid.cells.insert(grid.cells.end(), row.begin(), row.end());
    }
}

/// The whole board on one line: in one run of characters, in four, or as a list.
void read_flat(Row words, bool ends_after_16, Grid& grid) {
    if (is_board_in_one_run(words)) {
        move_to_hand(words, 1, grid);
        words = characters_of(words.front());
        grid.compact = true;
    } else if (is_board_in_four_runs(words)) {
        std::vector<Row> rows;  // the four, and then all the words for the piece in hand
        for (const std::string& word : words) {
            if (rows.size() <= side) rows.emplace_back();
            rows.back().push_back(word);
        }
        return read_rows(std::move(rows), grid);
    } else if (ends_after_16) {
        move_to_hand(words, grid::squares, grid);
    }
    if (words.size() != grid::squares) fail_count("the board", words.size(), grid::squares, true);
    grid.cells = std::move(words);
}

}  // namespace

Grid split_grid(std::string_view written) {
    std::string board(written);
    if (has_colon_after_each_coordinate(board)) {
        for (std::size_t row = 0; row < side; ++row) board[board.find(':')] = ' ';
    }
    Grid found;
    if (const std::size_t colon = board.find(':'); colon != std::string::npos) {
        found.hand = trim(std::string_view(board).substr(colon + 1), " \t\r\n\"'");
        board.resize(colon);
    }
    if (has_brackets(board)) board = grid::with_squares_as_words(board);
    std::vector<Row> rows =
        has_brackets(board) ? grid::bracketed_rows(board) : grid::written_rows(board);
    std::erase(rows, Row());
    if (rows.empty()) throw InputError("no position");
    if (lower_case(rows[0][0]) == "start") rows[0][0].assign(grid::squares, '.');
    grid::drop_coordinates(rows);

    if (rows.size() == 2 && is_whole_board(rows.front())) {
        move_to_hand(rows.back(), 0, found);
        rows.pop_back();
    }
    if (rows.size() == 1) {
        read_flat(rows.front(), list_ends_after_16(board), found);
    } else {
        read_rows(std::move(rows), found);
    }
    return found;
}

}  // namespace quarto
