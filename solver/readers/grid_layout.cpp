// From text to the texts of sixteen squares.
#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "quarto/error.hpp"
#include "readers/columns.hpp"
#include "readers/encoding.hpp"
#include "readers/grid.hpp"
#include "readers/piece_reader.hpp"

namespace quarto {
namespace {

using Row = std::vector<std::string>;

std::size_t count_of(std::string_view text, std::string_view characters) {
    return static_cast<std::size_t>(std::ranges::count_if(
        text, [&](char c) { return characters.find(c) != std::string_view::npos; }));
}

Row words_of(std::string_view text) {
    const auto words = split(text, " \t,;|/\"'");
    return {words.begin(), words.end()};
}

Row characters_of(std::string_view word) {
    Row characters;
    while (!word.empty()) characters.emplace_back(take_character(word));
    return characters;
}

/// Squares may be left blank between bars, commas or tabs, as in a spreadsheet.
Row cells_in(std::string_view line) {
    if (count_of(line, "|") == 5) {
        const Row framed = cells_of(line, '|');
        return {framed.begin() + 1, framed.end() - 1};
    }
    Row words = words_of(line);
    if (words.size() == 4 || words.size() == 16) return words;
    for (const char delimiter : delimiters) {
        Row cells = cells_of(line, delimiter);
        const auto blanks = static_cast<std::size_t>(std::ranges::count(cells, ""));
        const bool fits = cells.size() == 4 || cells.size() == 16;
        if (fits && blanks > 0 && blanks + words.size() == cells.size()) return cells;
    }
    return words;
}

/// Each closing bracket ends a row, and line ends mean nothing.
std::vector<Row> bracketed_rows(std::string_view list) {
    if (count_of(list, "[(") != count_of(list, "])")) throw InputError("the brackets do not match");
    std::string text(list);
    for (const std::string_view blank : {"\"\"", "''", "\" \"", "' '"}) {
        text = replaced(text, blank, " . ");
    }
    std::ranges::replace_if(
        text, [](char c) { return c == '[' || c == '(' || c == '\r' || c == '\n'; }, ' ');
    std::vector<Row> rows;
    for (const std::string_view part : split(text, count_of(text, ";") == 3 ? "])/;" : "])/")) {
        Row row = words_of(part);
        // What NumPy and PyTorch print around the list.
        std::erase_if(row, [](const std::string& word) {
            return word.ends_with("array") || word == "tensor" || word.starts_with("dtype=");
        });
        rows.push_back(std::move(row));
    }
    return rows;
}

/// A line such as +---+---+ that is drawn between rows.
bool is_rule(std::string_view line) {
    return count_of(line, "+-=") > 4 && count_of(line, "+-=") == trim(line).size() &&
           (count_of(line, "+=") > 0 || trim(line).size() != 16);
}

std::vector<Row> written_rows(std::string_view text) {
    std::vector<std::string_view> lines = split(text, "\r\n");
    std::erase_if(lines, [](std::string_view line) { return trim(line, " ").empty(); });
    if (lines.size() >= 4) std::erase_if(lines, is_rule);
    std::vector<Row> rows;
    for (const std::string_view line : lines) {
        const bool one_row = lines.size() >= 4 || count_of(line, "|;") > 5;
        for (const std::string_view part : split(line, one_row ? "" : "/|;")) {
            rows.push_back(cells_in(part));
        }
    }
    return rows;
}

/// Drops a heading "a b c d" over four more rows, and the numbers 1 to 4 in front of them.
void drop_coordinates(std::vector<Row>& rows) {
    const bool has_heading =
        rows.size() > 4 && rows[4].size() >= 4 && !is_adjective(rows[4].front()) &&
        lower_case(fmt::format("{}", fmt::join(rows.front(), " "))) == "a b c d";
    if (has_heading) rows.erase(rows.begin());
    if (rows.size() < 4) return;
    for (std::size_t i = 0; i < 4; ++i) {
        if (rows[i].size() != 5 || rows[i].front() != std::to_string(i + 1)) return;
    }
    for (std::size_t i = 0; i < 4; ++i) rows[i].erase(rows[i].begin());
}

/// Moves the words after the first `kept` into the grid's hand.
void move_to_hand(Row& words, std::size_t kept, Grid& grid) {
    if (words.size() <= kept) return;
    const std::string rest = fmt::format("{}", fmt::join(std::span(words).subspan(kept), " "));
    if (!grid.hand.empty()) throw InputError("the board is followed by " + quote(rest));
    grid.hand = rest;
    words.resize(kept);
}

bool begins_in_words(std::string_view word) { return is_adjective(word.substr(0, word.find('-'))); }

void fail_count(std::string_view where, std::size_t squares, std::size_t wanted, bool at_end) {
    throw InputError(fmt::format(
        "{} has {} square{}, not {}{}", where, squares, squares == 1 ? "" : "s", wanted,
        at_end && squares == wanted + 1 ? "; if the last is in hand, put a colon before it" : ""));
}

void read_rows(std::vector<Row> rows, Grid& grid) {
    if (rows.size() == 5) {
        const std::string& word = rows[4].front();
        const bool lone = rows[4].size() == 1 && (word.size() < 3 || lettered_piece(word));
        if (lone || begins_in_words(word)) {
            move_to_hand(rows[4], 0, grid);
            rows.pop_back();
        }
    }
    if (rows.size() != 4) {
        throw InputError(
            fmt::format("the board has {} row{}, not 4", rows.size(), rows.size() == 1 ? "" : "s"));
    }
    if (rows[0].size() == 1 && rows[3].front().size() > 2) move_to_hand(rows[3], 1, grid);
    for (std::size_t i = 0; i < 4; ++i) {
        grid.compact = grid.compact || rows[i].size() == 1;
        const Row row = rows[i].size() == 1 ? characters_of(rows[i].front()) : rows[i];
        if (row.size() != 4) fail_count(fmt::format("row {}", i + 1), row.size(), 4, i == 3);
        grid.cells.insert(grid.cells.end(), row.begin(), row.end());
    }
}

/// The whole board in one run of characters, in four words, or in a list.
void read_flat(Row words, bool ends_after_16, Grid& grid) {
    const bool one_run = words.size() == 1 || words.front().size() > 12;
    if (one_run && !begins_in_words(words.front())) {
        move_to_hand(words, 1, grid);
        words = characters_of(words.front());
        grid.compact = true;
    } else if (words.size() <= 8 && words.front().size() > 2) {
        std::vector<Row> rows;
        for (const std::string& word : words) {
            if (rows.size() < 5) rows.emplace_back();
            rows.back().push_back(word);
        }
        return read_rows(std::move(rows), grid);
    } else if (ends_after_16) {
        move_to_hand(words, 16, grid);
    }
    if (words.size() != 16) fail_count("the board", words.size(), 16, true);
    grid.cells = std::move(words);
}

/// Without the "in hand" of "in hand: 1".
std::string_view without_label(std::string_view board) {
    const std::string lower = lower_case(board.substr(0, board.find_last_not_of(' ') + 1));
    for (const std::string_view label : {"piece in hand", "in hand", "hand", "piece"}) {
        if (lower.ends_with(label)) return board.substr(0, lower.size() - label.size());
    }
    return board;
}

}  // namespace

Grid split_grid(std::string_view text) {
    Grid grid;
    if (const std::size_t colon = text.find(':'); colon != std::string_view::npos) {
        grid.hand = trim(text.substr(colon + 1), " \t\r\n\"'");
        text = without_label(text.substr(0, colon));
    }
    std::vector<Row> rows = count_of(text, "[]()") > 0 ? bracketed_rows(text) : written_rows(text);
    std::erase(rows, Row());
    if (rows.empty()) throw InputError("no position");
    if (lower_case(rows[0][0]) == "start") rows[0][0].assign(16, '.');
    drop_coordinates(rows);

    const Row& first = rows.front();
    const bool whole_board = first.size() >= 16 || first.front().size() >= 16 ||
                             (first.size() == 4 && first.front().size() == 4);
    if (rows.size() == 1 || (rows.size() == 2 && whole_board)) {
        if (rows.size() == 2) move_to_hand(rows[1], 0, grid);
        // A 17th entry is the piece in hand only if it is set apart, as in "...,8,-1 1".
        read_flat(first, count_of(text, ",") == 15, grid);
    } else {
        read_rows(std::move(rows), grid);
    }
    return grid;
}

}  // namespace quarto
