#include "readers/formats/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "readers/fields/written_piece.hpp"
#include "readers/formats/cells.hpp"
#include "readers/formats/shapes.hpp"

namespace quarto {
namespace {

using GridCells = std::vector<std::string>;

struct GridRow {
    GridCells cells;
    Line line;
    bool is_run;
};

/// Whatever they hold.
GridRow cut(const Row& row) {
    std::string text = row.text.substr(lower_case(row.text).starts_with("row ") ? 4 : 0);
    const std::size_t colon = text.find(':');
    if (colon != text.npos && trim(text.substr(0, colon)).size() == 1)
        text.erase(colon, 1);  // "1: ..."
    if (const std::string_view list = trim(text, " ,");
        list.starts_with('[') && list.ends_with(']'))
        text = list.find("][") != list.npos ? '|' + replaced(trim(list, "[]"), "][", "|") + '|'
                                            : replaced(list.substr(1, list.size() - 2), "'", "");
    GridCells cells = cells_of(text);
    // A frame round cells that blanks set apart.
    const auto holds_several = [](const std::string& cell) {
        return split(cell, " ").size() >= 4 && !plain_piece(cell);
    };
    if (separator_of(text) == '|' && std::ranges::any_of(cells, holds_several))
        cells = cells_of(replaced(text, "|", " "));
    const bool has_run =
        cells.size() <= 2 && !cells.empty() &&
        (is_run(cells.back()) || (cells.size() == 1 && cells[0].size() == 4 &&
                                  cells[0].find(' ') == text.npos && is_fragment(cells[0])));
    if (has_run) {
        const std::string run = cells.back();
        cells.pop_back();
        for (const char sign : run) cells.emplace_back(1, sign);
    }
    return {cells, row.line, has_run};
}

bool is_filled(const GridCells& cells) { return std::ranges::count(cells, "") < std::ssize(cells); }

/// "abcd" or "0123", for cells that may be coordinates.
std::string spelling(const GridCells& cells) {
    std::string text;
    for (const std::string& cell : cells) {
        const auto number = whole_number(cell);
        text += number ? std::to_string(*number) : lower_case(cell);
    }
    return text;
}

/// Where the only four neighbours start that hold all that is filled.
std::size_t four_of(const std::vector<bool>& filled, std::string_view what) {
    std::vector<std::size_t> starts;
    const auto all = std::ranges::count(filled, true);
    for (std::size_t start = 0; start + 4 <= filled.size(); ++start) {
        const auto from = filled.begin() + static_cast<std::ptrdiff_t>(start);
        if (std::count(from, from + 4, true) == all) starts.push_back(start);
    }
    if (starts.size() == 1) return starts[0];
    throw InputError(fmt::format("the grid has {} {}, not 4{}", filled.size(), what,
                                 starts.empty() ? "" : "; write . for an empty square"));
}

class Grid {
public:
    explicit Grid(std::span<const Row> rows) {
        for (const Row& row : rows) rows_.push_back(on_line(row.line, [&] { return cut(row); }));
    }

    Node board() && {
        take_coordinates();
        keep_four_rows();
        take_row_numbers();
        const std::size_t left = left_edge();
        Node list{Node::Kind::list, rows_[0].line};
        std::string signs;
        for (const GridRow& row : rows_) {
            if (!signs.empty()) signs += '/';
            for (std::size_t i = left; i < left + 4; ++i) {
                list.items.push_back(leaf("", row.cells[i].empty() ? "." : row.cells[i], row.line));
                signs += row.cells[i];
            }
        }
        return std::ranges::all_of(rows_, &GridRow::is_run) ? leaf("", signs, list.line) : list;
    }

private:
    /// In four rows with no blank cell, "a b c d" and "0 1 2 3" are pieces.
    void take_coordinates() {
        const auto has_blank = [](const GridRow& row) {
            return std::ranges::count(row.cells, "") > 0;
        };
        if (rows_.size() <= 4 && std::ranges::none_of(rows_, has_blank)) return;
        const auto first = std::ranges::find_if(rows_, is_filled, &GridRow::cells);
        if (first == rows_.end()) return;
        const auto last = std::find_if(rows_.rbegin(), rows_.rend(),
                                       [](const GridRow& row) { return is_filled(row.cells); })
                              .base() -
                          1;
        const std::string above = spelling(first->cells),
                          below = last == first ? "" : spelling(last->cells);
        const bool at_top =
            is_one_of(above, "abcd 0123 1234") && (below != "abcd" || above == below);
        const bool at_foot =
            is_one_of(below, "abcd 0123 1234") && (!at_top || (above == below && last - first > 4));
        if (at_top || at_foot) coordinates_ = at_top ? first->cells : last->cells;
        if (at_foot) rows_.erase(last, rows_.end());
        if (at_top) rows_.erase(rows_.begin(), first + 1);
    }

    void keep_four_rows() {
        std::vector<bool> filled;
        filled.reserve(rows_.size());
        for (const GridRow& row : rows_) filled.push_back(is_filled(row.cells));
        const auto top = static_cast<std::ptrdiff_t>(
            four_of(filled, coordinates_.empty() ? "rows" : "rows beside its coordinates"));
        rows_ = {rows_.begin() + top, rows_.begin() + top + 4};
        std::array<std::size_t, 4> widths{};
        std::ranges::transform(rows_, widths.begin(),
                               [](const GridRow& row) { return row.cells.size(); });
        std::ranges::sort(widths);
        width_ = std::max<std::size_t>(widths[1], 4);
        for (int number = 1; const GridRow& row : rows_) {
            if (row.cells.size() != width_)
                refuse_on(row.line,
                          fmt::format("row {} has {} {}, not {}", number, row.cells.size(),
                                      width_ == 4 ? "squares" : "cells", width_));
            ++number;
        }
    }

    [[nodiscard]] GridCells column(std::size_t index) const {
        GridCells cells;
        for (const GridRow& row : rows_) cells.push_back(row.cells[index]);
        return cells;
    }

    /// They are left as blank cells. Rows that are numbered downwards are turned over.
    void take_row_numbers() {
        std::size_t side = 0;
        while (side + 1 < width_ && !is_filled(column(side))) ++side;
        const std::string numbers = side + 4 < width_ ? spelling(column(side)) : "";
        if (numbers == "abcd")
            throw InputError(
                "letters name the columns and numbers the rows, but here the rows have letters");
        if (!is_one_of(numbers, "0123 1234 3210 4321")) return;
        after_numbers_ = side + 1;
        const bool on_both_sides = side + 5 < width_ && spelling(column(side + 5)) == numbers;
        for (GridRow& row : rows_) {
            row.cells[side].clear();
            if (on_both_sides) row.cells[side + 5].clear();
        }
        if (numbers[0] > numbers[1]) std::ranges::reverse(rows_);
    }

    /// The coordinates tell it if they can, and else the filled cells do.
    [[nodiscard]] std::size_t left_edge() const {
        std::vector<bool> filled;
        for (std::size_t i = 0; i < width_; ++i) {
            const bool is_named = after_numbers_
                                      ? i >= *after_numbers_ && i < *after_numbers_ + 4
                                      : coordinates_.size() == width_ && !coordinates_[i].empty();
            filled.push_back(is_named || is_filled(column(i)));
        }
        return four_of(filled, "columns");
    }

    std::vector<GridRow> rows_;
    GridCells coordinates_;
    std::size_t width_ = 0;
    std::optional<std::size_t> after_numbers_;
};

}  // namespace

std::optional<std::vector<std::string>> grid_cells(const Row& row) {
    constexpr std::size_t longest = 400;
    if (row.is_comment || row.text.size() > longest) return std::nullopt;
    GridCells cells = cut(row).cells;
    const auto fits = [](const std::string& cell) { return cell.size() == 1 || is_cell(cell); };
    const auto filled = std::ssize(cells) - std::ranges::count(cells, "");
    if (cells.size() < 4 || filled > 6 || !std::ranges::all_of(cells, fits)) return std::nullopt;
    return cells;
}

Node read_grid(std::span<const Row> rows) {
    return on_line(rows.front().line, [&] { return Grid(rows).board(); });
}

}  // namespace quarto
