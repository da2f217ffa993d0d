#include "game/value_rows.hpp"

#include <fmt/format.h>

#include <utility>

#include "game/plain.hpp"
#include "quarto/names.hpp"

namespace quarto {

void append_value_cells(const Position& position, const std::optional<Value>& value,
                        std::string& text) {
    append_position(position, text);
    text += '\t';
    text += value ? to_string(value->outcome) : "unknown";
    text += '\t';
    text += value && value->distance ? std::to_string(*value->distance) : "-";
}

std::string value_cells(const Position& position, const std::optional<Value>& value) {
    std::string text;
    append_value_cells(position, value, text);
    return text;
}

RuleColumns RuleColumns::needed_for(const Rules& rules, bool lapsed) {
    return {.rules = rules.layout() != Layout::standard,
            .lines = rules.layout() == Layout::custom,
            .traits = rules.traits() != TraitSet::all(),
            .lapsed = lapsed};
}

std::string RuleColumns::header() const {
    return fmt::format("{}{}{}{}\n", rules ? "\trules" : "", lines ? "\tlines" : "",
                       traits ? "\ttraits" : "", lapsed ? "\tlapsed" : "");
}

std::string RuleColumns::cells(const Rules& of_row, bool is_lapsed) const {
    const Layout layout = of_row.layout();
    std::string text;
    if (rules) text += '\t' + to_string(layout);
    if (lines) text += '\t' + (layout == Layout::custom ? lines_text(of_row) : to_string(layout));
    if (traits) text += '\t' + to_string(of_row.traits());
    if (lapsed) text += is_lapsed ? "\tyes" : "\tno";
    return text + '\n';
}

std::string ValueTable::header() const { return std::string(value_header) + columns_.header(); }

void ValueTable::add_rows(std::string_view values, const Rules& rules, bool lapsed,
                          std::string& text) {
    if (latest_ != std::pair(rules, lapsed)) {
        const RuleColumns needed = columns_ | RuleColumns::needed_for(rules, lapsed);
        if (std::exchange(columns_, needed) != needed) text += header();
        latest_.emplace(rules, lapsed);
        latest_cells_ = columns_.cells(rules, lapsed);
    }
    if (latest_cells_ == "\n") {
        text += values;
        return;
    }
    while (!values.empty()) {
        const std::size_t end = values.find('\n');
        text.append(values.substr(0, end)).append(latest_cells_);
        values.remove_prefix(end + 1);
    }
}

void ValueTable::add_error_row(std::string& text) const {
    text += "-\terror\t-";
    for (const bool is_there : {columns_.rules, columns_.lines, columns_.traits, columns_.lapsed}) {
        if (is_there) text += "\t-";
    }
    text += '\n';
}

}  // namespace quarto
