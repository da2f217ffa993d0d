#include "game/value_rows.hpp"

#include <fmt/format.h>

#include <utility>

#include "quarto/names.hpp"

namespace quarto {

std::string value_cells(const Position& position, const std::optional<Value>& value) {
    return fmt::format("{}\t{}\t{}", to_string(position),
                       value ? to_string(value->outcome) : "unknown",
                       value && value->distance ? std::to_string(*value->distance) : "-");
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

void ValueTable::add_row(std::string_view values, const Rules& rules, bool lapsed,
                         std::string& text) {
    if (latest_ != std::pair(rules, lapsed)) {
        const RuleColumns needed = columns_ | RuleColumns::needed_for(rules, lapsed);
        if (std::exchange(columns_, needed) != needed) text += header();
        latest_.emplace(rules, lapsed);
        latest_cells_ = columns_.cells(rules, lapsed);
    }
    text.append(values).append(latest_cells_);
}

void ValueTable::add_error_row(std::string& text) const {
    text += "-\terror\t-";
    for (const bool is_there : {columns_.rules, columns_.lines, columns_.traits, columns_.lapsed}) {
        if (is_there) text += "\t-";
    }
    text += '\n';
}

}  // namespace quarto
