#include "readers/formats/table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "readers/fields/board.hpp"
#include "readers/fields/vocabulary.hpp"
#include "readers/formats/asides.hpp"
#include "readers/formats/cells.hpp"
#include "readers/formats/shapes.hpp"

namespace quarto {
namespace {

using Cells = std::vector<std::string>;

/// Whether over half of them do.
bool mostly(const Cells& cells, bool (*holds)(const std::string&)) {
    return 2 * std::ranges::count_if(cells, holds) > std::ssize(cells);
}

bool are_boards(const Cells& cells) {
    return mostly(cells, [](const std::string& cell) { return holds_board(cell); });
}

bool has_hand(const std::string& cell) try {
    Record ignored;
    return !read_board(leaf("", without_rules(cell, 0, ignored)), {}, 0).hand.is_none();
} catch (const InputError&) {
    return false;  // it is reported in its turn
}

}  // namespace

Table::Table(Header header, std::span<const Row> below, const Meanings& meanings)
    : header_(std::move(header)) {
    for (const std::string& written : header_.names) {
        const std::string name = !written.empty()   ? leaf(written, "").name
                                 : columns_.empty() ? "index"
                                                    : fmt::format("column_{}", columns_.size() + 1);
        columns_.push_back({name, meanings.of(name), UnknownName(name)});
    }
    Sample sample(columns_.size());
    for (const Row& row : below.first(std::min(below.size(), first_rows))) {
        if (row.is_comment || is_footer(row) || is_repeated_by(row)) continue;
        const Cells cells =
            on_line(row.line, [&] { return cells_of(row.text, header_.separator); });
        for (std::size_t i = 0; i < std::min(cells.size(), sample.size()); ++i) {
            if (!cells[i].empty()) sample[i].push_back(cells[i]);
        }
    }
    on_line(header_.line, [&] {
        find_positions(sample);
        refuse_hidden_piece(sample);
    });
    has_settings_ = has_column(is_setting);
}

bool Table::has_column(bool (*holds)(Meaning)) const {
    return std::ranges::any_of(columns_, holds, &Column::meaning);
}

void Table::find_positions(const Sample& sample) {
    std::vector<std::size_t> holders;
    std::vector<Remedy> remedies;
    bool is_named = false;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        if (are_boards(sample[i]) && columns_[i].meaning != Meaning::ignore) {
            holders.push_back(i);
            remedies.push_back(field_remedy(columns_[i].name, "position"));
            is_named = is_named || is_board(columns_[i].meaning);
        } else if (mostly(sample[i], [](const std::string& cell) { return names_square(cell); })) {
            remedies.push_back(
                field_remedy(columns_[i].name, sample[i][0].size() == 2 ? "square" : "moves"));
        }
    }
    // Beside a column of positions, a "board" may be the number of a table in the hall.
    for (std::size_t i = 0; i < columns_.size() && !holders.empty(); ++i) {
        const bool holds_none =
            !sample[i].empty() && std::ranges::none_of(sample[i], [](const std::string& cell) {
                return holds_board(cell);
            });
        if (is_board(columns_[i].meaning) && holds_none) columns_[i].meaning = Meaning::unknown;
    }
    if (!is_named && holders.size() == 1) {
        Column& column = columns_[holders[0]];
        require_inert({Meaning::title, leaf("", column.name)}, {});
        column.meaning = Meaning::board;
    }
    if (has_column(is_anchor) || has_column(is_board) ||
        has_column([](Meaning each) { return each == Meaning::cell; }))
        return;
    if (holders.empty() && remedies.size() > 1)
        throw InputError(
            "the moves stand in several columns; drop the header, and they are read row by row");
    if (remedies.empty()) {
        throw Refusal(
            "no column is known to hold the positions or the squares; say which does, as in ",
            {field_remedy(columns_.back().name, "square")}, ", or put '# ' before a title");
    }
    throw Refusal("no column is known to hold the positions or the squares; give ", remedies);
}

void Table::refuse_hidden_piece(const Sample& sample) const {
    bool has_positions = has_column([](Meaning each) { return each == Meaning::cell; });
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        const Meaning meaning = columns_[i].meaning;
        if (is_hand(meaning) || (is_board(meaning) && std::ranges::any_of(sample[i], has_hand)))
            return;
        has_positions = has_positions || (is_board(meaning) && are_boards(sample[i]));
    }
    for (std::size_t i = 0; i < columns_.size() && has_positions; ++i) {
        const Column& column = columns_[i];
        if (is_of_game(column.meaning) || column.meaning == Meaning::ignore ||
            is_label(column.name) ||
            !mostly(sample[i], [](const std::string& cell) { return spells_piece(cell); }))
            continue;
        throw Refusal(
            fmt::format("the column {} is not known, and could be the piece in hand; give ",
                        quote(column.name)),
            {field_remedy(column.name, "piece"), field_remedy(column.name, "ignore")});
    }
}

bool Table::is_repeated_by(const Row& row) const {
    return cells_of(row.text, header_.separator) == header_.names;
}

Record Table::record_of(const Row& row) const {
    const Cells cells = cells_of(row.text, header_.separator);
    const auto beyond =
        cells.begin() + static_cast<std::ptrdiff_t>(std::min(cells.size(), columns_.size()));
    const auto extra =
        std::find_if(beyond, cells.end(), [](const std::string& cell) { return !cell.empty(); });
    if (extra != cells.end()) {
        throw InputError(fmt::format(
            "{} stands beyond the header's {} columns; put a cell that holds a separator in quotes",
            quote(*extra), columns_.size()));
    }
    if (header_.separator == by_blanks && cells.size() != columns_.size())
        throw InputError(
            fmt::format("the row has {} cells, and the header {}", cells.size(), columns_.size()));
    Record record;
    for (std::size_t i = 0; i < std::min(cells.size(), columns_.size()); ++i) {
        if (cells[i].empty() || columns_[i].meaning == Meaning::ignore) continue;
        record.push_back(
            {columns_[i].meaning, leaf(columns_[i].name, cells[i], row.line), Origin::column});
    }
    return record;
}

void Table::copy_settings(std::string_view row, std::string& text) const {
    text.clear();
    CellCutter cutter(row, header_.separator);
    for (const Column& column : columns_) {
        const std::string_view cell = cutter.next().value_or("");
        if (is_setting(column.meaning)) text.append(cell).push_back('\r');  // which no row holds
    }
}

std::optional<Position> Table::lone_position(std::string_view row, const Gaps& gaps) const {
    std::optional<Position> position;
    CellCutter cutter(row, header_.separator);
    for (const Column& column : columns_) {
        const auto cell = cutter.next();
        if (!cell) return std::nullopt;
        if (column.meaning == Meaning::ignore || is_setting(column.meaning) || cell->empty())
            continue;
        if (is_unknown(column.meaning) && column.as_unknown.is_inert(*cell, Origin::column, gaps))
            continue;
        if (!is_board(column.meaning) || position) return std::nullopt;
        position = plain_position(*cell);
        if (!position) return std::nullopt;
    }
    return cutter.next() ? std::nullopt : position;
}

}  // namespace quarto
