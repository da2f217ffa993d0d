#include "readers/formats/rows.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "readers/formats/asides.hpp"
#include "readers/formats/cells.hpp"
#include "readers/formats/literal.hpp"
#include "readers/formats/shapes.hpp"
#include "readers/formats/typography.hpp"

namespace quarto {
namespace {

bool is_separator(char c) { return c == ',' || c == ';' || c == '\t' || c == '|'; }

/// What follows the # or the //, if the line is a comment. Without a blank after it, a # may also
/// start a cell: #1,... or #N/A.
std::optional<std::string> comment_in(std::string_view line) {
    const std::string_view text = trim(line);
    if (text.starts_with("//")) return std::string(text.substr(2));
    if (text.starts_with("\"# ")) {  // as a spreadsheet saves one with a comma
        const std::size_t end = closing_quote(text, 1);
        if (end == text.npos || !trim(text.substr(end + 1), " \t,;").empty()) return std::nullopt;
        return replaced(text.substr(2, end - 2), "\"\"", "\"");
    }
    if (!text.starts_with('#') || is_spreadsheet_error(text)) return std::nullopt;
    const std::string_view rest = text.substr(std::min(text.find_first_not_of('#'), text.size()));
    const std::string_view words = trim(rest, " ");
    const bool is_spaced = words.empty() || (rest[0] == ' ' && !is_separator(words[0]));
    const bool is_number = trim(words, "0123456789").empty();
    const bool is_prose = !words.empty() && !is_digit(words[0]) && !holds_board(words) &&
                          separator_of(words) == by_blanks;
    if (is_spaced || is_number || is_prose || named_value(words)) return std::string(words);
    return std::nullopt;
}

/// A line that is only drawn: not four or sixteen empty squares.
bool is_ruled(std::string_view line) {
    const std::string_view text = trim(line, " ");
    if (text.empty() || text.starts_with("```")) return true;
    if (std::ranges::any_of(text, is_word_character)) return false;
    const std::vector<std::string_view> runs = split(text.substr(0, text.find(':', 3)), " /|");
    const bool is_in_runs = std::ranges::all_of(runs, is_run) && !text.starts_with('|');
    const bool are_squares = (is_in_runs && (runs.size() == 1 || runs.size() == 4)) ||
                             (runs.size() == 1 && is_whole_run(runs[0])) ||
                             (runs.size() == 4 && std::ranges::count(runs, "-") == 4);
    const auto has = [&](std::string_view part) { return text.find(part) != text.npos; };
    return !are_squares && !has("/") &&
           (has("---") || has("===") || has("___") || has("~~~") || has("***") || has("+-") ||
            has("|-") || has("|:-") || has("-|-"));
}

void emit(Row row, std::vector<Row>& rows) {
    if (!is_ruled(row.text)) rows.push_back(std::move(row));
}

}  // namespace

bool is_spreadsheet_error(std::string_view text) {
    text = trim(text, " \"");
    const std::size_t end =
        std::min(text.find_first_not_of("#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0_"), text.size());
    return text.starts_with("#N/A") || (text.starts_with('#') && end > 2 && end < text.size() &&
                                        (text[end] == '!' || text[end] == '?'));
}

void RowCutter::add(std::string_view line, std::vector<Row>& rows) {
    take({std::string(line), ++lines_}, rows);
}

std::optional<Line> RowCutter::take_whole(std::string_view line) {
    std::uint8_t has_typography = 0, may_stay_open = 0;
    for (const char c : line) {
        has_typography |= static_cast<std::uint8_t>((c & 0x80) | int{c == '\x1a'});
        may_stay_open |= static_cast<std::uint8_t>(int{c == '"'} | int{c == '['} | int{c == '{'} |
                                                   int{c == '('});
    }
    if (!held_.empty() || has_typography != 0) return std::nullopt;
    if (may_stay_open == 0 || scan(line) == Ending::closed) return ++lines_;
    quoted_ = false;
    depth_ = 0;
    return std::nullopt;
}

void RowCutter::take(Row line, std::vector<Row>& rows) {
    constexpr std::string_view byte_order_mark = "\ufeff";
    if (line.text.starts_with(byte_order_mark)) line.text.erase(0, byte_order_mark.size());
    if (const auto comment = held_.empty() ? comment_in(line.text) : std::nullopt) {
        // With its typography, since it may hold a player's name.
        if (named_value(*comment)) rows.push_back({*comment, line.line, true});
        return;
    }
    line.text = without_typography(line.text);
    const Ending ending = scan(line.text);
    if (held_.empty() && ending == Ending::closed) return emit(std::move(line), rows);
    held_bytes_ += line.text.size() + 1;
    held_.push_back(std::move(line));
    const std::size_t most = quoted_ ? limits::position_bytes : limits::record_bytes;
    if (ending == Ending::broken || held_bytes_ > most) return give_up(rows);
    if (ending == Ending::open) return;
    Row whole = std::move(held_.front());
    for (auto each = held_.begin() + 1; each != held_.end(); ++each)
        whole.text += '\n' + each->text;
    rows.push_back(std::move(whole));
    held_.clear();
    held_bytes_ = 0;
}

RowCutter::Ending RowCutter::scan(std::string_view line) {
    // In a row of cells only quotes may hold a line break.
    bool has_cells = quoted_, at_cell_start = held_.empty();
    for (std::size_t at = 0; at < line.size() || quoted_ || depth_ > 0;) {
        if (quoted_) {
            const std::size_t end = closing_quote(line, at);
            if (end == line.npos) return Ending::open;
            const std::string_view after = trim(line.substr(end + 1), " ");
            if (at == 0 && !after.empty() && !is_separator(after[0])) return Ending::broken;
            quoted_ = false;
            at = end + 1;
        } else if (depth_ > 0) {
            at = after_brackets(line, at, depth_);
            if (at == line.npos) return depth_ > limits::nesting ? Ending::broken : Ending::open;
        } else {
            const char c = line[at++];
            if (c == '#' && at > 1 && line.substr(at - 2).starts_with(" # ") && !has_cells) break;
            quoted_ = c == '"' && at_cell_start;
            if (!has_cells && (c == '[' || c == '{' || c == '(') &&
                starts_literal(line.substr(at - 1)))
                depth_ = 1;
            has_cells = has_cells || (is_separator(c) && (c != '\t' || !at_cell_start));
            at_cell_start = is_separator(c) || (at_cell_start && c == ' ');
        }
    }
    return Ending::closed;
}

void RowCutter::give_up(std::vector<Row>& rows) {
    std::vector<Row> lines = std::exchange(held_, {});
    held_bytes_ = 0;
    quoted_ = false;
    depth_ = 0;
    emit(std::move(lines.front()), rows);
    for (auto line = lines.begin() + 1; line != lines.end(); ++line) take(std::move(*line), rows);
}

void RowCutter::finish(std::vector<Row>& rows) {
    while (!held_.empty()) give_up(rows);
}

std::vector<Row> rows_of(std::string_view text) {
    const bool has_one_line =
        text.find_first_of("\r\n") > text.find_last_not_of(white_space) || trim(text).empty();
    std::vector<Row> rows;
    RowCutter cutter;
    while (!text.empty()) {
        cutter.add(take_line(text), rows);
        NodeBudget().spend(rows.size());
    }
    cutter.finish(rows);
    if (has_one_line && !rows.empty()) rows.front().line = 0;
    return rows;
}

}  // namespace quarto
