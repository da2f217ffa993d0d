#include "readers/row_bundle.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/plain.hpp"
#include "readers/formats/asides.hpp"
#include "readers/formats/entries.hpp"
#include "readers/formats/literal.hpp"

namespace quarto {
namespace {

Record record_in(const BatchRow& batch_row, const Meanings& meanings) {
    const RowContext& context = batch_row.context;
    if (context.record) return *context.record;
    if (batch_row.text.size() > limits::position_bytes)
        throw InputError(fmt::format("the row is longer than {} bytes", limits::position_bytes));
    const Row row{std::string(batch_row.text), batch_row.line};
    if (context.table) return context.table->record_of(row);
    const auto field = starts_literal(row.text) ? std::nullopt : field_in(row, meanings);
    if (field && is_board(field->meaning)) return {*field};
    std::vector<Record> records = read_entry(row, Subject::position, meanings);
    if (records.size() != 1)
        throw InputError("the row holds several positions; give each a row of its own");
    return std::move(records[0]);
}

RowReading read_in_full(const BatchRow& row, const InputOptions& options) {
    Record record = record_in(row, options.meanings);
    for (Field& field : record) {
        if (field.meaning == Meaning::move && field.node.name == "moves")
            field.meaning = Meaning::moves;
    }
    Reading read = assemble(
        state_game({std::move(record), {}}, Subject::position, options, row.context.settings),
        options);
    return {read.game.rules(), read.game.position(), std::move(read.note)};
}

}  // namespace

RowContext::RowContext(std::shared_ptr<const Table> in_table, Record above,
                       const InputOptions& options)
    : table(std::move(in_table)), settings(std::move(above)) {
    const StatedSettings stated = read_settings(settings, options);
    Reading read = assemble({.settings = stated}, {.rules = options.rules,
                                                   .usual_rules = options.usual_rules,
                                                   .rules_are_fixed = options.rules_are_fixed});
    blank = {read.game.rules(), {}, std::move(read.note)};
    lapsed = options.lapsed || stated.lapsed.value_or(false);
    gaps = stated.gaps(options);
    gaps.hand = true;
}

void RowBundle::add(std::string_view text, Line line,
                    const std::shared_ptr<const RowContext>& context) {
    if (contexts_.empty() || contexts_.back() != context) contexts_.push_back(context);
    rows_.push_back({buffer_.size(), text.size(), line, contexts_.size() - 1});
    buffer_ += text;
}

BatchRow RowBundle::at(std::size_t index) const {
    const auto& [start, length, line, context] = rows_.at(index);
    return {std::string_view(buffer_).substr(start, length), line, *contexts_[context]};
}

RowBundle RowBundle::part(std::size_t first, std::size_t most) const {
    RowBundle copy;
    for (std::size_t i = first; i < std::min(size(), first + most); ++i)
        copy.add(at(i).text, at(i).line, contexts_[rows_[i].context]);
    return copy;
}

RowReading BatchRowReader::read(const BatchRow& row) {
    return on_line(row.line, [&]() -> RowReading {
        if (options_.moves || row.context.record) return read_in_full(row, options_);
        const RowContext& context = context_of(row);
        const auto position = context.table ? context.table->lone_position(row.text, context.gaps)
                                            : plain_position(row.text);
        if (!position) return read_in_full(row, options_);
        return {context.blank.rules, context.lapsed ? position->lapsed() : *position,
                context.blank.note};
    });
}

const RowContext& BatchRowReader::context_of(const BatchRow& row) {
    const RowContext& above = row.context;
    if (!above.table || !above.table->has_settings()) return above;
    above.table->copy_settings(row.text, cells_);
    if (above_ != &above || cells_ != latest_cells_) {
        above_ = nullptr;  // until the new one is whole
        Record own = record_in(row, options_.meanings);
        std::erase_if(own, [](const Field& field) { return !is_setting(field.meaning); });
        add_settings_above(own, above.settings);
        latest_.emplace(above.table, std::move(own), options_);
        latest_cells_ = cells_;
        above_ = &above;
    }
    return *latest_;
}

}  // namespace quarto
