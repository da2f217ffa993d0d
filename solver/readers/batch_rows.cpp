#include "readers/batch_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "readers/formats/asides.hpp"
#include "readers/formats/cells.hpp"
#include "readers/formats/entries.hpp"
#include "readers/formats/format.hpp"
#include "readers/formats/shapes.hpp"

namespace quarto {
namespace {

constexpr std::size_t most_titles = 20, most_asides = 1000;

/// A row that is surely no aside, which is told without cutting it.
bool is_plainly_position(std::string_view text) {
    const std::size_t slash = text.find('/');
    const bool has_rows = slash != text.npos && slash + 10 < text.size() &&
                          text[slash + 5] == '/' && text[slash + 10] == '/';
    return has_rows || text.starts_with('{') || text.starts_with('[');
}

/// With no header under it, one word such as "null" is more likely a bad row than a title. So is a
/// row that is numbered, or has a cell such as #N/A.
bool is_stray(const Row& row) {
    const std::string_view text = trim(row.text, " \t,;\"");
    if (row.is_comment || text.empty() || named_value(text) || is_lone_header(row, {}))
        return false;
    const std::vector<std::string> cells = cells_of(row.text);
    const auto is_missing = [](const std::string& cell) {
        return is_spreadsheet_error(cell) || is_one_of(cell, "N/A NA n/a");
    };
    const bool is_numbered =
        !cells.empty() && (move_number_in(cells[0]) ||
                           (whole_number(cells[0]) && separator_of(row.text) != by_blanks));
    const bool is_word =
        text.find_first_of(" \t,;:") == text.npos && (text[0] < 'A' || text[0] > 'Z');
    return is_word || is_numbered || std::ranges::any_of(cells, is_missing);
}

/// "id,start" is a header or a row, as the row under it will show.
bool may_name_start(const Row& row) {
    const std::vector<std::string> cells = cells_of(row.text);
    return cells.size() > 1 && std::ranges::count(cells, "start", lower_case) > 0;
}

/// Whether it may be a list of positions, as against the list of one board's cells.
bool may_hold_several(std::string_view text) {
    const std::size_t first =
        text.starts_with('[') ? text.find_first_not_of(" \t\n", 1) : text.npos;
    return first != text.npos && std::string_view("{[(\"'").find(text[first]) != text.npos;
}

std::vector<Record> records_in(const Row& row, const Meanings& meanings) try {
    return read_entry(row, Subject::position, meanings);
} catch (const InputError&) {
    return {};  // it is reported in its turn
}

}  // namespace

template <class Work>
void RowFinder::attempt(Line line, Work work) try {
    if (!refusal_) work();
} catch (const InputError& error) {
    refusal_ = as_refusal(error).on(line);
    head_.clear();
}

void RowFinder::add(std::string_view line, RowBundle& rows) {
    // Nearly every line is a position under what is settled already, and is only copied.
    const bool may_be_comment =
        line.empty() || is_among(line[0], " \t#/`") || line.starts_with("\"#");
    if (is_in_body_ && context_ && !refusal_ && !may_be_comment && is_plainly_position(line) &&
        (table_ || !may_hold_several(line))) {
        if (const auto number = cutter_.take_whole(line)) return rows.add(line, *number, context_);
    }
    cutter_.add(line, cut_);
    for (Row& row : cut_) attempt(row.line, [&] { take(std::move(row), rows); });
    cut_.clear();
}

void RowFinder::decide(RowBundle& rows) {
    // The rows that it settles may hold another header.
    for (std::size_t before = SIZE_MAX; undecided() && head_.size() < before;) {
        before = head_.size();
        attempt(0, [&] { settle_head(true, rows); });
    }
}

void RowFinder::finish(RowBundle& rows) {
    cutter_.finish(cut_);
    for (Row& row : cut_) attempt(row.line, [&] { take(std::move(row), rows); });
    decide(rows);
    attempt(0, [&] {
        const auto idle = std::ranges::find_if(asides_, is_setting, &Field::meaning);
        if (idle != asides_.end() && has_answered_)
            refuse_on(idle->node.line,
                      fmt::format("{} holds for the rows under it, and there are none",
                                  quote(idle->node.name)));
        apply_asides();
    });
}

void RowFinder::take(Row row, RowBundle& rows) {
    if (is_in_body_) return take_from_body(std::move(row), rows);
    if (is_blank_row(row)) return;
    if (head_.empty() && row.is_comment) return take_from_body(std::move(row), rows);
    head_.push_back(std::move(row));
    settle_head(head_.size() > most_titles + Table::first_rows, rows);
}

/// A table waits for its first rows. With `is_all`, titles that lead to nothing are bad rows.
void RowFinder::settle_head(bool is_all, RowBundle& rows) {
    const Meanings& meanings = options_.meanings;
    const auto body = find_body(head_, meanings);
    std::size_t first = body ? body->first : 0;
    if (body && body->format == Format::table) {
        const auto below = std::span(head_).subspan(first + 1);
        const auto record = std::ranges::find(below, false, &Row::is_comment);
        if (head_.size() <= most_titles + Table::first_rows &&
            (record == below.end() || (!is_all && below.size() < Table::first_rows)))
            return;
        table_ = std::make_shared<Table>(
            header_in(head_[first], record == below.end() ? nullptr : &*record, meanings).value(),
            below, meanings);
        context_.reset();
    } else if (!is_all && (head_.empty() || !is_entry(head_.back(), meanings) ||
                           may_name_start(head_.back()))) {
        return;
    } else {
        const auto stray = std::ranges::find_if(head_, is_stray);
        first = std::min(first, static_cast<std::size_t>(stray - head_.begin()));
    }
    std::vector<Row> head = std::exchange(head_, {});
    for (const Row& row : std::span(head).first(first))
        on_line(row.line, [&] { take_aside(aside_of(row, meanings)); });
    is_in_body_ = true;
    if (body && body->format == Format::table) ++first;
    for (Row& row : std::span(head).subspan(first))
        on_line(row.line, [&] { take(std::move(row), rows); });
    // A title may have come long before its header.
    if (!body && head.size() <= most_titles) is_in_body_ = false;
}

void RowFinder::take_from_body(Row row, RowBundle& rows) {
    if (!row.is_comment && is_plainly_position(row.text)) return add_position(row, rows);
    const Meanings& meanings = options_.meanings;
    if (is_blank_row(row) || is_lone_header(row, meanings) ||
        (table_ && table_->is_repeated_by(row)))
        return;
    if (is_entry(row, meanings)) return add_position(row, rows);
    const auto header = header_in(row, nullptr, meanings);
    if (header && std::ranges::any_of(header->names, [&](const std::string& name) {
            return is_board(meanings.of(name));
        })) {
        // Such as our own, which gains a column when the rules change.
        is_in_body_ = false;
        head_.push_back(std::move(row));
        return;
    }
    Field aside = aside_of(row, meanings);
    if (is_board(aside.meaning)) return add_position(row, rows);
    const bool is_one_cell =
        separator_of(row.text) == by_blanks || filled_cells_of(row.text).size() <= 1;
    if (row.is_comment || is_footer(row) || is_of_game(aside.meaning) ||
        (aside.meaning != Meaning::title && is_one_cell && !names_square(row.text)))
        return take_aside(std::move(aside));
    // A bad row, unless it speaks for the rows under it.
    const std::vector<std::string> cells = filled_cells_of(row.text);
    if (is_one_cell && !cells.empty() && !is_move_row(row, meanings))
        take_aside({Meaning::title, leaf("", cells[0], row.line)});
    add_position(row, rows);
}

void RowFinder::take_aside(Field aside) {
    if (aside.meaning == Meaning::ignore || is_player(aside.meaning) || aside.node.is_blank())
        return;
    if (is_of_game(aside.meaning) && !is_setting(aside.meaning))
        throw InputError(
            fmt::format("in a batch file, {} must be a column or stand in its position's row",
                        quote(aside.node.name)));
    asides_.push_back(std::move(aside));
    context_.reset();
    if (asides_.size() > most_asides) apply_asides();
}

void RowFinder::apply_asides() {
    Record settings;
    std::ranges::copy_if(asides_, std::back_inserter(settings),
                         [](const Field& field) { return is_setting(field.meaning); });
    add_settings_above(settings, settings_);
    settings_ = settings;
    context_ = std::make_shared<RowContext>(table_, settings_, options_);
    for (const Field& aside : std::exchange(asides_, {})) {
        if (!is_setting(aside.meaning)) require_inert(aside, context_->gaps);
    }
}

void RowFinder::add_position(const Row& row, RowBundle& rows) {
    if (!context_) apply_asides();
    has_answered_ = true;
    std::vector<Record> listed = !table_ && may_hold_several(row.text)
                                     ? records_in(row, options_.meanings)
                                     : std::vector<Record>();
    if (listed.empty()) rows.add(row.text, row.line, context_);
    for (Record& record : listed) {
        const Line line = std::max(line_of(record), row.line);
        const auto own = std::make_shared<RowContext>(*context_);
        own->record = std::move(record);
        rows.add("", line, own);
    }
}

}  // namespace quarto
