#include "readers/formats/format.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "readers/fields/vocabulary.hpp"
#include "readers/fields/written_piece.hpp"
#include "readers/formats/asides.hpp"
#include "readers/formats/cells.hpp"
#include "readers/formats/grid.hpp"
#include "readers/formats/header.hpp"
#include "readers/formats/literal.hpp"
#include "readers/formats/shapes.hpp"

namespace quarto {
namespace {

/// Null if there is none.
const Row* row_below(std::span<const Row> rows, std::size_t index, bool may_be_blank) {
    for (const Row& row : rows.subspan(index + 1)) {
        if (!row.is_comment && (may_be_blank || !is_blank_row(row))) return &row;
    }
    return nullptr;
}

std::optional<Format> format_opened(std::span<const Row> rows, std::size_t index,
                                    const Meanings& meanings) {
    const Row& row = rows[index];
    if (header_in(row, row_below(rows, index, false), meanings)) return Format::table;
    const Row* below = row_below(rows, index, true);
    if (grid_cells(row) && below != nullptr && grid_cells(*below)) return Format::grid;
    if (is_entry(row, meanings)) return Format::entries;
    // Pieces alone may also be a damaged row of a grid, so they leave it to the rows under them.
    if (is_move_row(row, meanings) && names_square(row.text)) return Format::moves;
    return std::nullopt;
}

/// "[draft]", or a tag of PGN.
bool is_prose(std::string_view bracketed) {
    const std::string_view inside = trim(bracketed, "[] ");
    const std::string_view word = inside.substr(0, inside.find_first_of(" ,(]"));
    if (inside.substr(word.size()).starts_with(" \"") && is_letter(inside[0])) return true;
    return word.size() > 2 && std::ranges::all_of(word, is_letter) && !is_cell(word) &&
           !is_adjective(word) && !plain_move(word) && !inside.substr(word.size()).starts_with('(');
}

/// Whether the row is the damaged start of a body, and no title.
bool is_damaged(const Row& row, const Meanings& meanings) {
    return !field_in(row, meanings) &&
           (is_fragment(row.text) || is_move_row(row, meanings) || is_spreadsheet_error(row.text) ||
            row.text.starts_with("-\terror"));
}

/// A record from a given start may be no more than calls and passes. At the top, "Quarto" is a
/// title.
std::optional<Body> last_calls(std::span<const Row> rows) {
    const auto is_call = [](const std::string& word) {
        return is_one_of(lower_case(word), "quarto pass");
    };
    std::size_t first = rows.size();
    while (first > 1 && !is_blank_row(rows[first - 1]) &&
           std::ranges::all_of(move_words(rows[first - 1].text), is_call))
        --first;
    return first < rows.size() ? std::optional(Body{Format::moves, first}) : std::nullopt;
}

/// "Ann: 9" is a field, unless "Bo: a1 5" follows it.
bool is_first_gift(const Row& row, const Row& next, const Meanings& meanings) {
    const auto gift = field_in(row, meanings), placement = field_in(next, meanings);
    if (row.is_comment || !gift || !placement || is_of_game(gift->meaning)) return false;
    return is_cell(gift->node) && !gift->node.is_blank() &&
           square_named(move_words(placement->node.text).at(0));
}

}  // namespace

bool is_entry(const Row& row, const Meanings& meanings) {
    if (row.is_comment) return false;
    const std::string_view text = trim(row.text);
    if (text.starts_with('{') || (starts_literal(text) && !is_prose(text))) return true;
    if (const auto field = field_in(row, meanings)) {
        const std::string& value = field->node.text;
        return is_unknown(field->meaning) && (holds_board(value) || value.starts_with('{'));
    }
    return holds_board(text) || std::ranges::any_of(cells_of(text), [](const std::string& cell) {
               return holds_board(cell);
           });
}

bool is_move_row(const Row& row, const Meanings& meanings) {
    if (row.is_comment) return false;
    const auto field = field_in(row, meanings);
    if (!field) return looks_like_moves(without_comment(row.text));
    const Node& node = field->node;
    const bool is_numbered = is_digit(node.name.back());
    if (is_unknown(field->meaning) && is_label(node.name) && !is_numbered) return false;
    return (is_unknown(field->meaning) || is_player(field->meaning)) &&
           looks_like_moves(node.text) && names_square(node.text) &&
           (!is_player(field->meaning) || move_words(node.text).size() > 1);
}

bool is_lone_header(const Row& row, const Meanings& meanings) {
    const std::string_view name = trim(row.text, " \t,;|\"");
    const Meaning meaning = meanings.of(name);
    return !row.is_comment && (meaning == Meaning::position || meaning == Meaning::board) &&
           name.find_first_of("\t,;|:=") == name.npos;
}

std::optional<Body> find_body(std::span<const Row> rows, const Meanings& meanings) {
    std::optional<std::size_t> damaged, under_header;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Row& row = rows[index];
        if (row.is_comment || is_blank_row(row)) continue;
        const auto format = on_line(row.line, [&] { return format_opened(rows, index, meanings); });
        if (format == Format::table) return Body{*format, index};
        if (format) {
            std::size_t first = damaged.value_or(index);
            if (format == Format::entries) first = std::min(first, under_header.value_or(first));
            while (format == Format::grid && first > 0 && is_blank_row(rows[first - 1])) --first;
            if (format == Format::moves && index > 0 &&
                is_first_gift(rows[index - 1], row, meanings))
                first = std::min(first, index - 1);
            return Body{*format, first};
        }
        if (!under_header && is_lone_header(row, meanings)) under_header = index + 1;
        if (!damaged && is_damaged(row, meanings)) damaged = index;
    }
    if (!damaged) return last_calls(rows);
    return Body{is_move_row(rows[*damaged], meanings) ? Format::moves : Format::entries, *damaged};
}

}  // namespace quarto
