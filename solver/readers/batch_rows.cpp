#include "readers/batch_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "readers/formats.hpp"
#include "readers/literal.hpp"
#include "readers/position_row.hpp"
#include "readers/shapes.hpp"
#include "readers/typography.hpp"

namespace quarto {
namespace {

constexpr std::size_t most_titles = 20;
constexpr std::size_t most_context_fields = 100;

/// Without a number such as "12." or "#12" before it.
std::string_view without_id(std::string_view row) {
    const std::size_t from = row.starts_with('#') ? 1 : 0;
    const std::size_t end = std::min(row.find_first_not_of("0123456789", from), row.size());
    const std::string_view rest = row.substr(end);
    const std::string_view after = trim(rest, from == 1 ? " \t,;:" : " ");
    if (end == from || rest.size() < 2) return row;
    if (from == 1) return after.size() < rest.size() ? after : row;
    const bool is_numbered =
        (rest.starts_with(". ") || rest.starts_with(") ")) && rest.find_first_of("/[") != rest.npos;
    return is_numbered ? rest.substr(2) : row;
}

bool holds_game(std::string_view row) {
    return std::ranges::any_of(
               split(row, " \t,;|=\""),
               [](std::string_view word) { return is_board_shaped(word) && word.size() > 5; }) ||
           is_board_shaped(row) || starts_literal(row) ||
           (names_square(row) && !std::ranges::any_of(move_words(row), is_prose_word));
}

/// How many more brackets it opens than closes, outside its strings.
int unclosed_brackets(std::string_view row) {
    int depth = 0;
    for (char quote = 0, before = 0; const char c : row) {
        if (quote == 0 && (c == '#' || (c == '/' && before == '/'))) break;
        if (quote == 0) depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
        if ((c == '"' || c == '\'') && before != '\\' && (quote == 0 || quote == c))
            quote = quote == 0 ? c : '\0';
        before = before == '\\' ? '\0' : c;
    }
    return depth;
}

/// With no header, the position is the one cell that holds one, and the others are unknown fields.
std::optional<Node> cells_round_board(std::string_view row, const Meanings& meanings) {
    for (const char delimiter : std::string_view("\t;,|")) {
        const std::vector<std::string> cells = cells_of(row, delimiter);
        const auto is_board = [](const std::string& cell) {
            return is_board_shaped(cell) && cell.find_first_of("=(#") == cell.npos;
        };
        const auto board = std::ranges::find_if(cells, is_board);
        if (cells.size() < 2 || board == cells.end() ||
            (cells.size() > 4 && delimiter == '|' && board->size() < 16 && board->size() > 5))
            continue;
        if (std::ranges::count_if(cells, is_board) > 1)
            throw InputError("the row holds two positions; name one in a header: position");
        Node object{Node::Kind::object};
        for (auto cell = cells.begin(); cell != cells.end() && !is_comment(*cell); ++cell) {
            if (cell > board && is_outcome(*cell)) {
                std::string tail;
                for (; cell != cells.end(); ++cell) tail += '\t' + *cell;
                read_row_tail(tail, 0, meanings, object);
                break;
            }
            const auto label =
                cell->find_first_of(":=") != cell->npos ? label_in(*cell, meanings) : std::nullopt;
            object.items.push_back(
                cell == board ? leaf("position", *cell)
                              : label.value_or(unnamed_cell(
                                    static_cast<std::size_t>(cell - cells.begin()), *cell)));
        }
        return object;
    }
    return std::nullopt;
}

Node tree_of(const BatchRow& row, const Meanings& meanings) {
    if (row.item)
        return row.item->is_object() ? *row.item : Node{Node::Kind::object, 0, "", "", {*row.item}};
    const bool is_literal = starts_literal(row.text.substr(0, 20));
    if (row.text.size() > limits::position_bytes) {
        throw InputError(
            row.text.find('\n') != std::string::npos && is_literal
                ? "the list is too long; write one object to a line, as jq -c prints it"
                : fmt::format("the line is longer than {} bytes", limits::position_bytes));
    }
    const TextTable* table = row.context && row.context->table ? &*row.context->table : nullptr;
    const bool is_object = row.text.starts_with('{') && trim(row.text).ends_with('}');
    if (table != nullptr && !is_object) return table->object_of(row.text, 0);
    if (row.text.starts_with("-\terror") || row.text.starts_with("#N/A"))
        throw InputError("no position");
    const std::string plain = is_literal ? row.text : without_typography(row.text);
    const std::string_view text = without_id(plain);
    const auto cells = is_literal || label_in(text.substr(0, text.find_first_of("\t;,")), meanings)
                           ? std::nullopt
                           : cells_round_board(text, meanings);
    return cells ? *cells : parse_text(text, Subject::position, meanings);
}

/// Rules replace lines, and a board a start.
Meaning group_of(Meaning meaning) {
    return meaning == Meaning::lines      ? Meaning::rules
           : is_board(meaning)            ? Meaning::board
           : meaning == Meaning::selected ? Meaning::piece
                                          : meaning;
}

}  // namespace

Reading read_row(const BatchRow& row, const InputOptions& options) {
    if (const auto position = row.context ? std::nullopt : plain_position(row.text))
        return read_plain(*position, options);
    if (row.context && row.context->table && row.context->fields.empty() && !options.moves) {
        if (const auto stated = row.context->table->plain_game(row.text))
            return assemble(*stated, options);
    }
    Fields fields = game_fields(tree_of(row, options.meanings), options.meanings);
    if (row.context && !row.context->fields.empty()) {
        Fields around =
            game_fields(Node{Node::Kind::object, 0, "", "", row.context->fields}, options.meanings);
        std::erase_if(around, [&](const Field& field) {
            return field.meaning < Meaning::move &&
                   std::ranges::count(fields, group_of(field.meaning),
                                      [](const Field& own) { return group_of(own.meaning); }) > 0;
        });
        if (std::ranges::none_of(fields, [](const Field& own) {
                return is_board(own.meaning) || own.meaning == Meaning::moves;
            }))
            throw InputError("no position");
        std::ranges::move(around, std::back_inserter(fields));
    }
    return assemble(state_game(std::move(fields), Subject::position, options), options);
}

void RowFinder::add(std::string line, std::vector<BatchRow>& rows) {
    ++lines_;
    if (open_ && go_on(line, rows)) return;
    if (line.starts_with("\ufeff")) line.erase(0, 3);  // also of a file that was joined on
    BatchRow row{lines_, std::move(line), context_};
    const bool is_plain =
        plain_position(std::string_view(row.text).substr(0, 19)) ||
        (table() != nullptr && is_word_character(row.text[0]) && table()->plain_game(row.text));
    if (!is_plain && row.text.size() <= limits::position_bytes && take_up(row)) return;

    decide(rows);
    at_top_ = false;
    title_.reset();
    idle_setting_.reset();
    const bool is_literal =
        !is_plain && starts_literal(row.text) && (table() == nullptr || row.text[0] == '{');
    unclosed_ = is_literal ? unclosed_brackets(row.text)
                : table() != nullptr && table()->is_unfinished(row.text) ? 1
                                                                         : 0;
    if (!is_literal && unclosed_ == 0) return rows.push_back(std::move(row));
    open_ = std::move(row);
    if (unclosed_ <= 0) end_row(rows);
}

bool RowFinder::go_on(const std::string& line, std::vector<BatchRow>& rows) {
    std::string& text = open_->text;
    const bool is_cell = table() != nullptr && text[0] != '{';
    // A row that is merely cut short must not swallow those after it.
    const bool goes_on =
        is_cell ? text.size() <= limits::position_bytes && !table()->is_whole(line)
                : line.empty() ||
                      std::string_view(" \t\"']}").find(line[0]) != std::string_view::npos ||
                      (text[0] == '[' && (line[0] == '{' || (line[0] == '[' && text.size() < 200)));
    if (goes_on) {
        if (text.size() <= limits::record_bytes) text.append("\n").append(line);
        unclosed_ = is_cell ? 1 - static_cast<int>(std::ranges::count(line, '"') % 2)
                            : unclosed_ + unclosed_brackets(line);
    }
    if (!goes_on || unclosed_ <= 0) end_row(rows);
    return goes_on;
}

/// A list of positions is a row for each.
void RowFinder::end_row(std::vector<BatchRow>& rows) {
    BatchRow row = *std::exchange(open_, std::nullopt);
    std::string_view text = trim(row.text);
    const std::string_view first = trim(text.substr(1, 200), " \t\n");
    const bool is_list =
        text.starts_with('[') && text.ends_with(']') && unclosed_ == 0 &&
        text.size() <= limits::record_bytes && table() == nullptr &&
        (first.starts_with('{') || ((first.starts_with('"') || first.starts_with('\'')) &&
                                    is_board_shaped(first.substr(0, first.find(',')))));
    if (!is_list) return rows.push_back(std::move(row));
    try {
        int line = 0;
        NodeBudget budget;
        Node list = take_literal(text, line, budget).value;
        if (std::ranges::any_of(list.items, [](const Node& item) {
                return written_piece(piece_text(item)).has_value();
            })) {
            return rows.push_back(std::move(row));  // the pieces of one board
        }
        for (Node& item : list.items) {
            item.name = "position";
            rows.push_back(
                {row.line_number, "", context_, std::make_shared<const Node>(std::move(item))});
        }
    } catch (const InputError&) {
        rows.push_back(std::move(row));  // whose reader tells the fault
    }
}

bool RowFinder::take_up(BatchRow& row) {
    const std::string plain = without_typography(row.text);
    const bool heads_numbers = trim(plain, "\"# ").find_first_of("\t,;|") == 0;
    const bool may_head = !holds_game(plain) && (!is_comment(plain) || heads_numbers) &&
                          plain.find_first_of(":=") == plain.npos &&
                          (at_top_ || std::ranges::none_of(split(plain, "\t,;|\" "), [](auto cell) {
                               return whole_number(cell).has_value();
                           }));
    if (auto found = may_head ? TextTable::under(plain, meanings_) : std::nullopt;
        found || (may_head && is_board(meanings_.of(plain)) && !is_comment(plain))) {
        held_.clear();
        at_top_ = false;
        changed_context().table = std::move(found);
        return true;
    }
    const bool has_id = without_id(plain).size() < plain.size() && holds_game(without_id(plain));
    if (table() != nullptr ? table()->skips(plain)
                           : is_filler(plain) || (is_comment(plain) && !has_id)) {
        take_field(comment_field(row.text, meanings_));
        return true;
    }
    if (holds_game(plain)) return false;
    const auto label = label_in(plain, meanings_);
    if (label && (at_top_ || is_setting(meanings_.of(label->name)))) {
        take_field(label);
        return true;
    }
    if (!at_top_ || held_.size() == most_titles) return false;
    // With no header under it, a title is several words of prose.
    const bool is_title = is_prose(plain) && split(plain, " \t,;").size() > 1 && held_.empty();
    (is_title ? title_.emplace() : held_.emplace_back()) = std::move(row);
    return true;
}

void RowFinder::take_field(std::optional<Node> field) {
    if (!field) return;
    const Meaning meaning = meanings_.of(field->name);
    if (meaning == Meaning::remark || meaning == Meaning::ignore ||
        (is_board(meaning) && !is_board_shaped(*field)))
        return;
    // "custom" only announces its lines.
    const auto is_replaced = [&](const Node& old) {
        const Meaning other = meanings_.of(old.name);
        if (meaning >= Meaning::move) return key_of(old.name) == key_of(field->name);
        return other == meaning ||
               (group_of(other) == group_of(meaning) && lower_case(field->text) != "custom");
    };
    std::vector<Node>& fields = changed_context().fields;
    std::erase_if(fields, is_replaced);
    if (fields.size() >= most_context_fields) {
        std::erase_if(fields,
                      [&](const Node& old) { return meanings_.of(old.name) >= Meaning::move; });
    }
    if (is_setting(meaning) && !at_top_) {
        idle_setting_ = fmt::format(
            "line {}: {} stands under the last row, and a setting holds only for the rows under it",
            lines_, quote(field->name));
    }
    fields.push_back(std::move(*field));
}

const TextTable* RowFinder::table() const {
    return context_ && context_->table ? &*context_->table : nullptr;
}

RowContext& RowFinder::changed_context() {
    const auto changed = std::make_shared<RowContext>(context_ ? *context_ : RowContext());
    context_ = changed;
    return *changed;
}

void RowFinder::decide(std::vector<BatchRow>& rows) {
    if (held_.empty()) return;
    std::ranges::move(std::exchange(held_, {}), std::back_inserter(rows));
    at_top_ = false;
}

std::optional<std::string> RowFinder::finish(std::vector<BatchRow>& rows) {
    if (title_ && at_top_ && held_.empty()) rows.push_back(std::move(*title_));  // over nothing
    decide(rows);
    if (open_) end_row(rows);
    return idle_setting_;
}

}  // namespace quarto
