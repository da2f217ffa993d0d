#include "readers/formats/cells.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "quarto/error.hpp"
#include "readers/fields/meanings.hpp"
#include "readers/formats/literal.hpp"

namespace quarto {
namespace {

constexpr auto npos = std::string_view::npos;

/// The place of the quote that ends a string of JSON or Python on its line, or npos.
std::size_t string_end(std::string_view text, std::size_t opening) {
    for (std::size_t at = opening + 1; at < text.size() && text[at] != '\n'; ++at) {
        if (text[at] == text[opening]) return at;
        if (text[at] == '\\') ++at;
    }
    return npos;
}

bool opens_bracket(char c) { return c == '[' || c == '{' || c == '('; }

/// The place after the brackets that open here, or just after here if they never close.
std::size_t past_group(std::string_view text, std::size_t opening) {
    int depth = 1;
    const std::size_t end = after_brackets(text, opening + 1, depth);
    return end == npos ? opening + 1 : end;
}

}  // namespace

std::size_t closing_quote(std::string_view text, std::size_t from) {
    std::size_t at = text.find('"', from);
    while (at != npos && at + 1 < text.size() && text[at + 1] == '"') at = text.find('"', at + 2);
    return at;
}

std::size_t after_brackets(std::string_view text, std::size_t from, int& depth) {
    for (std::size_t at = from; at < text.size() && depth <= limits::nesting; ++at) {
        const char c = text[at];
        if (opens_bracket(c)) {
            ++depth;
        } else if (c == ']' || c == '}' || c == ')') {
            if (--depth == 0) return at + 1;
        } else if (c == '"' || c == '\'') {
            if (const std::size_t end = string_end(text, at); end != npos) at = end;
        } else if (c == '/' && text.substr(at).starts_with("// ")) {
            at = std::min(text.find('\n', at), text.size());
        }
    }
    return npos;
}

char separator_of(std::string_view row) {
    constexpr std::string_view separators = "\t|;,";
    std::size_t best = separators.size();
    for (std::size_t at = 0; at < row.size() && !row.substr(at).starts_with(" # ");) {
        const bool starts_word = at == 0 || !is_word_character(row[at - 1]);
        const std::size_t quote_end =
            row[at] == '"' && starts_word ? closing_quote(row, at + 1) : npos;
        best = std::min(best, separators.find(row[at]));
        at = quote_end != npos        ? quote_end + 1
             : opens_bracket(row[at]) ? past_group(row, at)
                                      : at + 1;
    }
    return best < separators.size() ? separators[best] : by_blanks;
}

void require_plain_comment(std::string_view comment) {
    const std::size_t sign = comment.find_first_of(":=");
    const Meaning meaning = Meanings().of(comment.substr(0, sign));
    if (sign == npos || !(is_setting(meaning) || is_hand(meaning))) return;
    throw InputError(fmt::format("{} is not read at the end of a row; give it a row of its own",
                                 quote(trim(comment))));
}

std::string_view without_comment(std::string_view text) {
    text = trim(text);
    if (!is_among('#', text)) return text;
    const std::size_t sign = std::min(text.find(" # "), text.find("\t# "));
    if (sign != npos) require_plain_comment(text.substr(sign + 1));
    return trim(text.substr(0, sign));
}

CellCutter::CellCutter(std::string_view row, char separator) : rest_(row), separator_(separator) {
    if (separator == by_blanks) rest_ = without_comment(row);
    const std::string_view bare = separator == '|' ? trim(row) : "";
    if (bare.size() > 1 && bare.starts_with('|') && bare.ends_with('|'))
        rest_ = bare.substr(1, bare.size() - 2);
}

std::optional<std::string_view> CellCutter::next() {
    if (ended_) return std::nullopt;
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    if (const auto quoted = take_quoted()) return trim(*quoted);
    const bool is_bracketed =
        !rest_.empty() && !is_digit(rest_[0]) && (rest_[0] == '(' || starts_literal(rest_));
    const std::size_t from = is_bracketed ? past_group(rest_, rest_.find_first_of("([{")) : 0;
    return without_comment(take_until(rest_.find(separator_, from)));
}

std::optional<std::string_view> CellCutter::take_quoted() {
    const std::size_t closing = rest_.starts_with('"') ? closing_quote(rest_, 1) : npos;
    if (closing == npos) return std::nullopt;
    const std::size_t end = std::min(rest_.find(separator_, closing), rest_.size());
    if (without_comment(rest_.substr(closing, end - closing)) != "\"") return std::nullopt;
    const std::string_view inside = take_until(end).substr(1, closing - 1);
    if (inside.find('"') == npos) return inside;
    unescaped_ = replaced(inside, "\"\"", "\"");
    return unescaped_;
}

std::string_view CellCutter::take_until(std::size_t end) {
    const std::string_view cell = rest_.substr(0, end);
    ended_ = end >= rest_.size();
    rest_.remove_prefix(ended_ ? rest_.size() : end + 1);
    return cell;
}

std::vector<std::string> cells_of(std::string_view row, char separator) {
    std::vector<std::string> cells;
    CellCutter cutter(row, separator);
    while (const auto cell = cutter.next()) cells.emplace_back(*cell);
    return cells;
}

std::vector<std::string> cells_of(std::string_view row) { return cells_of(row, separator_of(row)); }

std::vector<std::string> filled_cells_of(std::string_view row) {
    std::vector<std::string> cells = cells_of(row);
    std::erase(cells, "");
    return cells;
}

}  // namespace quarto
