#include "readers/formats/asides.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "readers/formats/cells.hpp"
#include "readers/formats/literal.hpp"
#include "readers/formats/shapes.hpp"
#include "readers/formats/typography.hpp"

namespace quarto {
namespace {

constexpr std::string_view padding = " \t,;|";

bool is_name(std::string_view text) {
    constexpr std::size_t longest = 40, most_words = 5;
    const auto fits = [](char c) {
        return is_word_character(c) || c == ' ' || c == '_' || c == '.' || c == '-';
    };
    return !text.empty() && text.size() <= longest && is_word_character(text[0]) &&
           !is_digit(text[0]) && std::ranges::all_of(text, fits) &&
           split(text, " ").size() <= most_words;
}

/// A colon also stands in the notation: in "b3:7", "b:b3" and "start:b", and after a board.
bool is_notation(std::string_view name, std::string_view value) {
    if (square_named(name)) return !value.starts_with(' ');
    if (lower_case(name) == "start") return !trim(value).empty() && is_cell(value);
    return (is_cell(name) && !starts_literal(trim(value))) || holds_board(name) ||
           is_fragment(name);
}

/// The one cell of a padded row, or else the row.
std::string unpadded(std::string_view row) {
    if (!trim(row, padding).starts_with('"')) return std::string(trim(row, padding));
    const std::vector<std::string> cells = filled_cells_of(row);
    return cells.size() == 1 ? cells[0] : std::string(row);
}

Field field_from(std::string_view name, std::string_view value, const Row& row,
                 const Meanings& meanings) {
    const Meaning meaning = meanings.of(name);
    const bool is_free_text = is_player(meaning) || meaning == Meaning::forfeit;
    std::string text(trim(value, is_free_text ? " \t" : padding));
    if (is_player(meaning)) text = trim(text, " \t,;\"");
    if (!is_free_text) text = without_typography(text);
    if (!is_free_text && !starts_literal(text)) text = trim(without_comment(text), " \t,;\"'`");
    return {meaning, leaf(name, text, row.line), row.is_comment ? Origin::comment : Origin::text};
}

}  // namespace

std::optional<std::pair<std::string_view, std::string_view>> named_value(std::string_view text) {
    const std::size_t sign = text.find_first_of(":=");
    const std::string_view name = trim(text.substr(0, sign), " \t\"");
    if (sign == text.npos || !is_name(name)) return std::nullopt;
    const std::string_view value = text.substr(sign + 1);
    if (text[sign] == ':' && (is_notation(name, value) || value.starts_with("//")))
        return std::nullopt;
    return std::pair(name, value);
}

std::optional<Field> field_in(const Row& row, const Meanings& meanings) {
    const std::string text = row.is_comment ? row.text : unpadded(row.text);
    if (const auto named = named_value(text))
        return field_from(named->first, named->second, row, meanings);
    if (starts_literal(trim(row.text)) || separator_of(row.text) == by_blanks) return std::nullopt;
    const std::vector<std::string> cells = filled_cells_of(row.text);
    if (cells.size() < 2 || !is_name(cells[0]) || lower_case(cells[0]) == "start")
        return std::nullopt;
    const Meaning meaning = meanings.of(cells[0]);
    if (!is_of_game(meaning) || meaning == Meaning::cell) return std::nullopt;
    return field_from(cells[0], fmt::format("{}", fmt::join(cells.begin() + 1, cells.end(), ",")),
                      row, meanings);
}

Field aside_of(const Row& row, const Meanings& meanings) {
    if (auto field = field_in(row, meanings)) return std::move(*field);
    return {Meaning::title, leaf("", without_comment(unpadded(row.text)), row.line)};
}

bool is_blank_row(const Row& row) { return trim(row.text, " \t,;|\"").empty(); }

bool is_footer(const Row& row) {
    const std::string_view text = trim(row.text, " \t,;|\"*");
    const std::string first = lower_case(text.substr(0, text.find_first_of(" \t,;|\":*")));
    const auto holds_game = [](const std::string& cell) {
        return holds_board(cell) || names_square(cell);
    };
    return is_one_of(first, "total totals winner result") &&
           std::ranges::none_of(cells_of(row.text), holds_game);
}

}  // namespace quarto
