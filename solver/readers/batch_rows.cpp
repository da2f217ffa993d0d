#include "readers/batch_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "readers/formats/asides.hpp"
#include "readers/formats/cells.hpp"
#include "readers/formats/entries.hpp"
#include "readers/formats/format.hpp"
#include "readers/formats/literal.hpp"
#include "readers/formats/shapes.hpp"

namespace quarto {
namespace {

constexpr std::size_t most_titles = 20, most_asides = 1000;

Record record_in(const BatchRow& row, const Meanings& meanings) {
    if (row.record) return *row.record;
    if (row.row.text.size() > limits::position_bytes)
        throw InputError(fmt::format("the row is longer than {} bytes", limits::position_bytes));
    if (row.context->table) return row.context->table->record_of(row.row);
    const auto field = starts_literal(row.row.text) ? std::nullopt : field_in(row.row, meanings);
    if (field && is_board(field->meaning)) return {*field};
    std::vector<Record> records = read_entry(row.row, Subject::position, meanings);
    if (records.size() != 1)
        throw InputError("the row holds several positions; give each a row of its own");
    return std::move(records[0]);
}

/// A row that is surely no aside, which is told without cutting it.
bool is_plainly_position(const Row& row) {
    const std::string_view text = row.text;
    const std::size_t slash = text.find('/');
    const bool has_rows = slash != text.npos && slash + 10 < text.size() &&
                          text[slash + 5] == '/' && text[slash + 10] == '/';
    return !row.is_comment && (has_rows || text.starts_with('{') || text.starts_with('['));
}

/// With no header under it, one word such as "null" is more likely a bad row than a title.
bool is_stray_word(const Row& row) {
    const std::string_view text = trim(row.text, " \t,;\"");
    return !row.is_comment && !text.empty() && text.find_first_of(" \t,;:") == text.npos &&
           !named_value(text) && !(text[0] >= 'A' && text[0] <= 'Z') && !is_lone_header(row, {});
}

/// Whether it may be a list of positions, as against the list of one board's cells.
bool may_hold_several(std::string_view text) {
    const std::size_t first =
        text.starts_with('[') ? text.find_first_not_of(" \t\n", 1) : text.npos;
    return first != text.npos && std::string_view("{[(\"'").find(text[first]) != text.npos;
}

}  // namespace

RowReading read_row(const BatchRow& row, const InputOptions& options) {
    const RowContext& context = *row.context;
    const std::optional<Position> lone =
        options.moves || row.record ? std::nullopt
        : context.table
            ? on_line(row.row.line,
                      [&] { return context.table->lone_position(row.row.text, context.gaps); })
            : plain_position(row.row.text);
    if (lone)
        return {context.blank.rules, context.lapsed ? lone->lapsed() : *lone, context.blank.note};
    return on_line(row.row.line, [&]() -> RowReading {
        Record record = record_in(row, options.meanings);
        for (Field& field : record) {
            if (field.meaning == Meaning::move && field.node.name == "moves")
                field.meaning = Meaning::moves;
        }
        Reading read = assemble(
            state_game({std::move(record), {}}, Subject::position, options, context.settings),
            options);
        return {read.game.rules(), read.game.position(), std::move(read.note)};
    });
}

template <class Work>
void RowFinder::attempt(Line line, Work work) try {
    if (!refusal_) work();
} catch (const InputError& error) {
    refusal_ = as_refusal(error).on(line);
    head_.clear();
}

void RowFinder::add(std::string_view line, std::vector<BatchRow>& rows) {
    cutter_.add(line, cut_);
    for (Row& row : cut_) attempt(row.line, [&] { take(std::move(row), rows); });
    cut_.clear();
}

void RowFinder::decide(std::vector<BatchRow>& rows) {
    // The rows that it settles may hold another header.
    for (std::size_t before = SIZE_MAX; undecided() && head_.size() < before;) {
        before = head_.size();
        attempt(0, [&] { settle_head(true, rows); });
    }
}

void RowFinder::finish(std::vector<BatchRow>& rows) {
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

void RowFinder::take(Row row, std::vector<BatchRow>& rows) {
    if (is_in_body_) return take_from_body(std::move(row), rows);
    if (is_blank_row(row)) return;
    if (head_.empty() && row.is_comment) return take_from_body(std::move(row), rows);
    head_.push_back(std::move(row));
    settle_head(head_.size() > most_titles + Table::first_rows, rows);
}

/// A table waits for its first rows. With `is_all`, titles that lead to nothing are bad rows.
void RowFinder::settle_head(bool is_all, std::vector<BatchRow>& rows) {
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
    } else if (!is_all && (head_.empty() || !is_entry(head_.back(), meanings))) {
        return;
    } else {
        const auto stray = std::ranges::find_if(head_, is_stray_word);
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

void RowFinder::take_from_body(Row row, std::vector<BatchRow>& rows) {
    if (is_plainly_position(row)) return add_position(std::move(row), rows);
    const Meanings& meanings = options_.meanings;
    if (is_blank_row(row) || is_lone_header(row, meanings) ||
        (table_ && table_->is_repeated_by(row)))
        return;
    if (is_entry(row, meanings)) return add_position(std::move(row), rows);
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
    if (is_board(aside.meaning)) return add_position(std::move(row), rows);
    const bool is_one_cell =
        separator_of(row.text) == by_blanks || filled_cells_of(row.text).size() <= 1;
    if (row.is_comment || is_footer(row) || is_of_game(aside.meaning) ||
        (aside.meaning != Meaning::title && is_one_cell && !names_square(row.text)))
        return take_aside(std::move(aside));
    // A bad row, unless it speaks for the rows under it.
    const std::vector<std::string> cells = filled_cells_of(row.text);
    if (is_one_cell && !cells.empty() && !is_move_row(row, meanings))
        take_aside({Meaning::title, leaf("", cells[0], row.line)});
    add_position(std::move(row), rows);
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
    const StatedSettings stated = read_settings(settings_, options_);
    Gaps gaps = stated.gaps(options_);
    gaps.hand = true;
    for (const Field& aside : std::exchange(asides_, {})) {
        if (!is_setting(aside.meaning)) require_inert(aside, gaps);
    }
    Reading blank = assemble({.settings = stated}, {.rules = options_.rules,
                                                    .usual_rules = options_.usual_rules,
                                                    .rules_are_fixed = options_.rules_are_fixed});
    context_ =
        std::make_shared<RowContext>(RowContext{table_,
                                                settings_,
                                                {blank.game.rules(), {}, blank.note},
                                                options_.lapsed || stated.lapsed.value_or(false),
                                                gaps});
}

void RowFinder::add_position(Row row, std::vector<BatchRow>& rows) {
    if (!context_) apply_asides();
    has_answered_ = true;
    if (!table_ && may_hold_several(row.text)) {
        try {
            for (Record& record : read_entry(row, Subject::position, options_.meanings)) {
                const Line line = std::max(line_of(record), row.line);
                auto own = std::make_shared<const Record>(std::move(record));
                rows.push_back(
                    {.row = {.line = line}, .context = context_, .record = std::move(own)});
            }
            return;
        } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): it is reported in its turn
        }
    }
    rows.push_back({std::move(row), context_});
}

}  // namespace quarto
