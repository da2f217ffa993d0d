#include "readers/grid.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "quarto/names.hpp"
#include "readers/counting.hpp"
#include "readers/shapes.hpp"
#include "readers/table.hpp"
#include "readers/typography.hpp"

namespace quarto {
namespace {

constexpr std::size_t side = 4;

bool are_coordinates(std::string_view text) {
    return is_one_of(lower_case(text), "abcd 0123 1234");
}
bool is_heading(const GridRow& row) {
    return are_coordinates(fmt::format("{}", fmt::join(row, "")));
}
bool is_blank_row(const GridRow& row) { return std::ranges::count(row, "") == std::ssize(row); }

/// Where a row is one word, perhaps after its coordinate, each character is a square.
bool spread_run(GridRow& row) {
    if (row.empty() || row.size() > 2 || row.back().size() < 2 ||
        (row.size() == 2 && row[0].size() > 1))
        return false;
    const std::string run = row.back();
    row.pop_back();
    for (std::string_view rest = run; !rest.empty();) row.emplace_back(take_plain_character(rest));
    return true;
}

void drop_coordinates(std::vector<GridRow>& rows) {
    // A heading over a last row such as 0123 could as well be a first row over a heading.
    const bool in_doubt =
        rows.size() == side + 1 && is_heading(rows.front()) && is_heading(rows.back());
    if (rows.size() > side && is_heading(rows.front()) && !in_doubt) rows.erase(rows.begin());
    if (rows.size() > side && is_heading(rows.back()) && !in_doubt) rows.pop_back();

    std::string left;
    for (const GridRow& row : rows) left += row.size() > side ? row.front() : "?";
    const bool upwards = are_coordinates(std::string(left.rbegin(), left.rend()));
    if (!upwards && !are_coordinates(left)) return;
    for (GridRow& row : rows) {
        if (row.size() == side + 2 && row.back() == row.front()) row.pop_back();
        row.erase(row.begin());
    }
    if (upwards) std::ranges::reverse(rows);  // so that the squares keep their names
}

void check_size(const std::vector<GridRow>& rows) {
    const auto counted = [&](std::size_t cells, std::size_t wanted) {
        const bool has_mark = std::ranges::any_of(rows, [](const GridRow& row) {
            return std::ranges::any_of(row, [](const std::string& cell) {
                return written_piece(cell) && written_piece(cell)->is_none();
            });
        });
        return fmt::format("{} square{}, not {}{}", cells, cells == 1 ? "" : "s", wanted,
                           cells < wanted && !has_mark
                               ? "; a blank does not mark an empty square, so write . for each"
                           : cells == Square::count + 1
                               ? "; if the last is in hand, put a colon before it"
                               : "");
    };
    if (rows.size() == 1 && rows[0].size() == Square::count) return;
    if (rows.size() == 1)
        throw InputError("the board has " + counted(rows[0].size(), Square::count));
    for (std::size_t i = 0; i < std::min(rows.size(), side); ++i) {
        if (rows[i].size() != side)
            throw InputError(fmt::format("row {} has {}", i + 1, counted(rows[i].size(), side)));
    }
    if (rows.size() != side)
        throw InputError(fmt::format("the board has {} rows, not 4", rows.size()));
}

Position position_of_runs(const Grid& grid, std::string_view hand) {
    WrittenBoard board;
    for (const Square square : SquareSet::all()) {
        const std::string& cell = grid.cells[square.index()];
        require_piece(cell, "on " + to_string(square));
        board.cells[square.index()] = WrittenPiece::of(plain_piece(cell));
    }
    const WrittenPiece held = require_piece(hand, "in hand");
    if (held.kind == WrittenPiece::Kind::number && held.value > 9) {
        throw InputError(quote(hand) + " in hand is not a piece; this board has them as 0 to f");
    }
    const Counting plain(board, {}, {});
    return with_hand(plain.position(board), plain.piece(held));
}

}  // namespace

GridRow cells_in_row(std::string_view row) {
    const std::string barred =
        row.find("][") == row.npos
            ? std::string(row)
            : replaced(replaced(replaced(row, "][", "|"), "[", "|"), "]", "|");
    if (const auto bars = std::ranges::count(barred, '|'); bars >= 3) {
        GridRow cells = cells_of(barred, '|');
        if (bars > 3 && cells.back().empty()) cells.pop_back();
        if (bars > 3 && cells.size() > side && cells.front().empty()) cells.erase(cells.begin());
        return cells;
    }
    const auto words = split(row, " \t,;|:\"'[]");
    for (const char delimiter : std::string_view("\t,;")) {
        GridRow cells = cells_of(row, delimiter);
        if (cells.size() >= side && words.size() != side && words.size() != Square::count)
            return cells;
    }
    return {words.begin(), words.end()};
}

bool is_grid_row(const GridRow& cells) {
    if (cells.size() < side)
        return !cells.empty() && cells.back().size() == side && is_run(cells.back()) &&
               cells.size() < 3;
    const auto is_square = [](const std::string& cell) { return square_named(cell).has_value(); };
    const auto is_cell = [](const std::string& cell) {
        return written_piece(cell) || cell.size() == 1;
    };
    return cells.size() <= side + 2 && std::ranges::count_if(cells, is_cell) >= 3 &&
           std::ranges::none_of(cells, is_square);
}

bool is_ruled_line(std::string_view row) {
    row = trim(row);
    if (row.size() <= side || !trim(row, "+-=_|:. \t").empty() ||
        row.find_first_of("+-=_") == row.npos)
        return false;
    const bool has_bars = row.find('|') != row.npos;
    return row.find_first_of("+=") != row.npos || row.find("--|--") != row.npos ||
           (trim(row, "| ").find_first_of(" \t|") == row.npos &&
            (has_bars || row.find("..") == row.npos));
}

Grid grid_of(std::vector<GridRow> rows) {
    // A spreadsheet may have blank rows above the board or below it; with both, it could be
    // anywhere.
    while (rows.size() > side && is_blank_row(rows.back()) && !is_blank_row(rows.front()) &&
           (rows.size() > side + 1 || !is_heading(rows.front())))
        rows.pop_back();
    while (rows.size() > side && is_blank_row(rows.front()) && !is_blank_row(rows.back()))
        rows.erase(rows.begin());
    Grid grid;
    if (std::ranges::all_of(
            rows, [](const GridRow& row) { return row.size() <= 2 || is_heading(row); })) {
        const auto is_long = [](const GridRow& row) {
            return !row.empty() && row.back().size() > 2;
        };
        grid.has_runs = std::ranges::any_of(rows, is_long);
        for (GridRow& row : rows) grid.has_runs&& spread_run(row);
    }
    drop_coordinates(rows);
    check_size(rows);
    for (const GridRow& row : rows) grid.cells.insert(grid.cells.end(), row.begin(), row.end());
    return grid;
}

void add_grid(const Grid& grid, std::string_view hand, int line, Node& object) {
    if (grid.has_runs) {
        object.items.push_back(leaf("board", to_string(position_of_runs(grid, hand)), line));
        return;
    }
    Node& board = object.items.emplace_back(Node{Node::Kind::list, line, "board"});
    for (const std::string& cell : grid.cells) board.items.push_back(leaf("", cell, line));
    if (!hand.empty()) object.items.push_back(leaf("piece", hand, line));
}

}  // namespace quarto
