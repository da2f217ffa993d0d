// Boards as they are drawn or typed: with bars, ruled lines and coordinates, or with none.
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "readers/columns.hpp"
#include "readers/grid_rows.hpp"
#include "readers/piece_reader.hpp"

namespace quarto::grid {
namespace {

/// A bar on each side of each of four squares.
bool is_framed(std::string_view line) { return count_of(line, "|") == side + 1; }

bool is_row_or_board(std::size_t cells) { return cells == side || cells == squares; }

/// Squares may be left blank between bars, commas or tabs, as in a spreadsheet.
Row cells_in(std::string_view line) {
    if (is_framed(line)) {
        Row framed = cells_of(line, '|');
        if (framed.back().empty()) framed.pop_back();
        if (framed.front().empty()) framed.erase(framed.begin());
        return framed;
    }
    Row words = words_of(line);
    if (is_row_or_board(words.size())) return words;
    for (const char delimiter : delimiters) {
        Row cells = cells_of(line, delimiter);
        const auto blanks = static_cast<std::size_t>(std::ranges::count(cells, ""));
        const bool blanks_are_squares = blanks > 0 && blanks + words.size() == cells.size();
        if (is_row_or_board(cells.size()) && blanks_are_squares) return cells;
    }
    return words;
}

bool has_only_strokes(std::string_view line) { return trim(line, "+-=_|:. \t").empty(); }

/// +---+---+, ------- or .____.____., but not a row of empty squares such as "-- -- -- --".
/// |---|---| could be either, and is taken for a row if others have such squares.
bool is_ruled_line(std::string_view line, bool squares_are_dashed) {
    const bool longer_than_a_row = count_of(line, "+-=_") > side;
    if (!has_only_strokes(line) || !longer_than_a_row) return false;
    const bool barred = line.find("-|-") != line.npos && !squares_are_dashed;
    const bool unbroken = count_of(trim(line, " |"), " \t|") == 0;
    return barred || unbroken || count_of(line, "+=") > 0;
}

void drop_ruled_lines(std::vector<std::string_view>& lines) {
    const bool dashed = std::ranges::any_of(
        lines, [](auto line) { return !has_only_strokes(line) && line.find("--") != line.npos; });
    std::erase_if(lines, [&](std::string_view line) { return is_ruled_line(line, dashed); });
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
        if (top.size() != side + 1 || !top.front().empty() || !is_heading(top)) continue;
        for (const std::string_view line : lines) rows.push_back(cells_of(line, delimiter));
        if (rows[1].size() == side + 1) break;
        rows.clear();
    }
    return rows;
}

/// A coordinate and a run of four squares, or a coordinate and four words.
bool may_start_with_coordinate(const Row& row) { return row.size() == 2 || row.size() > side; }

void drop_headings(std::vector<Row>& rows) {
    // Under a heading, the fifth line is a row of several squares, and no piece in hand.
    if (rows.size() > side && is_heading(rows[0]) && rows[side].size() > 1 &&
        !is_adjective(rows[side][0])) {
        rows.erase(rows.begin());
    }
    if (rows.size() > side && is_heading(rows[side])) rows.erase(rows.begin() + side);
}

/// A heading over a last row such as 0123 could as well be a first row over a heading.
bool has_doubtful_heading(const std::vector<Row>& rows) {
    return rows.size() == side + 1 && is_heading(rows.front()) && is_heading(rows.back()) &&
           rows[1].size() == rows[0].size();
}

}  // namespace

std::size_t count_of(std::string_view text, std::string_view characters) {
    return static_cast<std::size_t>(std::ranges::count_if(
        text, [&](char c) { return characters.find(c) != std::string_view::npos; }));
}

Row words_of(std::string_view text) {
    const auto words = split(text, " \t,;|/\"'");
    return {words.begin(), words.end()};
}

std::vector<Row> written_rows(std::string_view text) {
    std::vector<std::string_view> lines = split(text, "\r\n");
    std::erase_if(lines, [](std::string_view line) { return trim(line, " ").empty(); });
    if (lines.size() >= side) drop_ruled_lines(lines);
    std::vector<Row> rows = lines.size() > side ? sheet_rows(lines) : std::vector<Row>();
    if (!rows.empty()) return rows;
    for (const std::string_view line : lines) {
        const bool bars_part_squares = count_of(line, "|;") > side + 1;
        const bool is_one_row = lines.size() >= side || bars_part_squares;
        for (const std::string_view part : split(line, is_one_row ? "" : "/|;")) {
            rows.push_back(cells_in(part));
        }
    }
    return rows;
}

void drop_coordinates(std::vector<Row>& rows) {
    if (has_doubtful_heading(rows)) return;
    drop_headings(rows);
    if (rows.size() < side) return;

    const auto board = std::span(rows).first(side);
    std::string left;
    for (const Row& row : board) left += may_start_with_coordinate(row) ? row.front() : "?";
    const bool upwards = are_coordinates(std::string(left.rbegin(), left.rend()));
    if (!upwards && !are_coordinates(left)) return;
    for (Row& row : board) {
        const bool on_both_sides = row.size() == side + 2 && row.back() == row.front();
        if (on_both_sides) row.pop_back();
        row.erase(row.begin());
    }
    if (upwards) std::ranges::reverse(board);  // so that the squares keep their names
}

}  // namespace quarto::grid
