// From text to the texts of sixteen squares.
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "quarto/error.hpp"
#include "readers/columns.hpp"
#include "readers/encoding.hpp"
#include "readers/grid.hpp"
#include "readers/limits.hpp"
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
        Row framed = cells_of(line, '|');
        if (framed.back().empty()) framed.pop_back();
        if (framed.front().empty()) framed.erase(framed.begin());
        return framed;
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

/// Without the names that a program prints around its values: array(...), Some(3), dtype=int8.
std::string without_type_names(std::string_view text) {
    std::string bare;
    for (const char c : text) {
        if (c == '(' || c == ')') {
            const std::size_t start = bare.find_last_of(" \t\r\n,|[]()") + 1;
            const std::string word = bare.substr(start);
            const bool is_name =
                c == '(' ? word.size() > 2 && is_letter(word.front()) && word.find('/') == word.npos
                         : word.starts_with("dtype=");
            if (is_name) bare.resize(start);
        }
        bare += c;
    }
    return bare;
}

/// Turns brackets around one square into a word: [ ], (3), and (1, 0, 0, 1) where the text is too
/// long for that to be a row.
std::string with_squares_as_words(std::string_view text) {
    int depth = 0;
    int deepest = 0;
    for (const char c : text) {
        if (c == '[' || c == '(') deepest = std::max(deepest, ++depth);
        if (c == ']' || c == ')') --depth;
    }
    limits::check_nesting(deepest);
    if (depth != 0) throw InputError("the brackets do not match");

    // Sixteen squares may be followed by a piece in hand, even one in words.
    const auto words = split(text, " \t\r\n,;|[]()\"'");
    const auto after = split(text.substr(text.find_last_of("])") + 1), " \t\r\n,;|\"'");
    const bool has_tuples =
        words.size() > 20 || (words.size() > 17 && words.size() != 16 + after.size());
    std::string result;
    std::size_t opened = std::string::npos;
    for (const char c : text) {
        result += c;
        if (c == '[' || c == '(') {
            opened = result.size() - 1;
            ++depth;
        } else if (c == ']' || c == ')') {
            const bool may_be_tuple = depth-- == deepest && has_tuples;
            if (opened == std::string::npos) continue;
            const std::string list = result.substr(opened);
            const auto word = tuple_as_word(list);
            if (word && (may_be_tuple || split(list, " ,[]()").size() <= 1)) {
                result.replace(opened, list.size(), ' ' + *word + ' ');
            }
            opened = std::string::npos;
        }
    }
    return result;
}

/// Each closing bracket ends a row, and line ends mean nothing.
std::vector<Row> bracketed_rows(std::string text) {
    for (const std::string_view blank : {"\"\"", "''", "\" \"", "' '"}) {
        text = replaced(text, blank, " . ");
    }
    std::ranges::replace_if(
        text, [](char c) { return c == '[' || c == '(' || c == '\r' || c == '\n'; }, ' ');
    std::vector<Row> rows;
    for (const std::string_view part : split(text, count_of(text, ";") == 3 ? "])/;" : "])/")) {
        rows.push_back(words_of(part));
    }
    return rows;
}

/// Drops the lines, such as +---+---+, that are drawn between rows.
void drop_rules(std::vector<std::string_view>& lines) {
    const auto is_drawn = [](std::string_view line) { return trim(line, "+-=_|: \t").empty(); };
    const bool dashed_squares = std::ranges::any_of(
        lines, [&](auto line) { return !is_drawn(line) && line.find("--") != line.npos; });
    std::erase_if(lines, [&](std::string_view line) {
        if (!is_drawn(line) || count_of(line, "+-=_") <= 4) return false;
        // |---|---| could be a row of empty squares, where other rows have such.
        const bool barred = line.find("-|-") != line.npos && !dashed_squares;
        return barred || count_of(line, "+=") > 0 || count_of(trim(line, " |"), " \t|") == 0;
    });
}

bool are_coordinates(std::string_view text) {
    const std::string run = lower_case(text);
    return run == "abcd" || run == "0123" || run == "1234";
}

bool is_heading(const Row& row) { return are_coordinates(fmt::format("{}", fmt::join(row, ""))); }

/// A sheet with coordinates, and so a blank corner. Its other blank cells are squares.
std::vector<Row> sheet_rows(std::span<const std::string_view> lines) {
    std::vector<Row> rows;
    for (const char delimiter : delimiters) {
        const Row top = cells_of(lines.front(), delimiter);
        if (top.size() != 5 || !top.front().empty() || !is_heading(top)) continue;
        for (const std::string_view line : lines) rows.push_back(cells_of(line, delimiter));
        if (rows[1].size() == 5) break;
        rows.clear();
    }
    return rows;
}

std::vector<Row> written_rows(std::string_view text) {
    std::vector<std::string_view> lines = split(text, "\r\n");
    std::erase_if(lines, [](std::string_view line) { return trim(line, " ").empty(); });
    if (lines.size() >= 4) drop_rules(lines);
    std::vector<Row> rows = lines.size() > 4 ? sheet_rows(lines) : std::vector<Row>();
    if (!rows.empty()) return rows;
    for (const std::string_view line : lines) {
        const bool one_row = lines.size() >= 4 || count_of(line, "|;") > 5;
        for (const std::string_view part : split(line, one_row ? "" : "/|;")) {
            rows.push_back(cells_in(part));
        }
    }
    return rows;
}

/// Drops a heading such as "a b c d" over or under four rows, and coordinates beside them.
void drop_coordinates(std::vector<Row>& rows) {
    // A heading over a last row such as 0123 could as well be a first row over a heading.
    if (rows.size() == 5 && is_heading(rows[0]) && is_heading(rows[4]) &&
        rows[1].size() == rows[0].size()) {
        return;
    }
    // Under a heading, the fifth line is a row of several squares, and no piece in hand.
    if (rows.size() > 4 && is_heading(rows[0]) && rows[4].size() > 1 && !is_adjective(rows[4][0])) {
        rows.erase(rows.begin());
    }
    if (rows.size() > 4 && is_heading(rows[4])) rows.erase(rows.begin() + 4);
    if (rows.size() < 4) return;

    const auto board = std::span(rows).first(4);
    std::string left;
    for (const Row& row : board) left += row.size() == 2 || row.size() > 4 ? row.front() : "?";
    const bool upwards = are_coordinates(std::string(left.rbegin(), left.rend()));
    if (!upwards && !are_coordinates(left)) return;
    for (Row& row : board) {
        if (row.size() == 6 && row.back() == row.front()) row.pop_back();
        row.erase(row.begin());
    }
    if (upwards) std::ranges::reverse(board);  // so that the squares keep their names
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

/// Quotes the first row that does not look like one, or else the first too many.
void fail_rows(const std::vector<Row>& rows) {
    auto odd = std::ranges::find_if(rows, [](const Row& row) {
        const Row cells = row.size() == 1 ? characters_of(row.front()) : row;
        return cells.size() != 4 || !std::ranges::all_of(cells, is_piece_or_empty);
    });
    if (odd == rows.end() && rows.size() > 4) odd = rows.begin() + 4;
    const std::string line = odd == rows.end() ? ""
                                               : ": there is no place for " +
                                                     quote(fmt::format("{}", fmt::join(*odd, " ")));
    throw InputError(fmt::format(
        "the board has {} row{}, not 4{}; write four rows and any piece in hand, such as "
        ".b5./..../..e./.f8.:1",
        rows.size(), rows.size() == 1 ? "" : "s", line));
}

void read_rows(std::vector<Row> rows, Grid& grid) {
    if (rows.size() == 5) {
        const std::string& word = rows[4].front();
        const bool bits = rows[0].size() == 4 && bits_in(word);
        const bool lone = rows[4].size() == 1 && (word.size() < 3 || lettered_piece(word) || bits);
        if (lone || begins_in_words(word)) {
            move_to_hand(rows[4], 0, grid);
            rows.pop_back();
        }
    }
    if (rows.size() != 4) fail_rows(rows);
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

}  // namespace

Grid split_grid(std::string_view written) {
    std::string spaced(written);
    if (count_of(spaced, ":") >= 4) {  // after the coordinates of the rows
        for (int row = 0; row < 4; ++row) spaced[spaced.find(':')] = ' ';
    }
    std::string_view text = spaced;
    Grid grid;
    if (const std::size_t colon = text.find(':'); colon != std::string_view::npos) {
        grid.hand = trim(text.substr(colon + 1), " \t\r\n\"'");
        text = text.substr(0, colon);
    }
    std::string board(text);
    if (count_of(board, "[]()") > 0) board = with_squares_as_words(without_type_names(board));
    std::vector<Row> rows =
        count_of(board, "[]()") > 0 ? bracketed_rows(board) : written_rows(board);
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
        read_flat(first, count_of(board, ",") == 15, grid);
    } else {
        read_rows(std::move(rows), grid);
    }
    return grid;
}

}  // namespace quarto
