#include "readers/formats/header.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "readers/fields/written_piece.hpp"
#include "readers/formats/asides.hpp"
#include "readers/formats/cells.hpp"
#include "readers/formats/grid.hpp"
#include "readers/formats/literal.hpp"
#include "readers/formats/shapes.hpp"

namespace quarto {
namespace {

using Names = std::vector<std::string>;

bool is_value(const std::string& cell) {
    return is_piece(cell) || square_named(cell) || holds_board(cell);
}

bool are_names(const Names& names) {
    return std::ranges::none_of(names, [](const std::string& name) {
        return (is_value(name) && lower_case(name) != "start") || looks_like_moves(name) ||
               is_spreadsheet_error(name);
    });
}

/// Whether one of them is a column without which there is no game.
bool is_anchored(const Names& names, const Meanings& meanings) {
    return std::ranges::any_of(
        names, [&](const std::string& name) { return is_anchor(meanings.of(name)); });
}

/// With blanks for separators, only the cells below can tell a header from a title.
std::optional<Header> spaced_header(const Row& row, const Row& below, Names names,
                                    const Meanings& meanings) {
    const Names cells = cells_of(below.text, by_blanks);
    const bool has_index =
        cells.size() == names.size() + 1 && row.text.starts_with(' ') && whole_number(cells[0]);
    if (has_index) names.insert(names.begin(), "");
    if (names.size() < 2 || cells.size() != names.size()) return std::nullopt;
    const auto has_column = [&](auto fits) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (fits(meanings.of(names[i]), cells[i])) return true;
        }
        return false;
    };
    const bool has_board = has_column([](Meaning meaning, const std::string& cell) {
        return is_board(meaning) && holds_board(cell);
    });
    const bool has_piece = has_column([](Meaning meaning, const std::string& cell) {
        return is_turn_piece(meaning) && is_cell(cell);
    });
    if (!has_board && !(has_piece && is_anchored(names, meanings))) return std::nullopt;
    return Header{std::move(names), by_blanks, row.line};
}

}  // namespace

std::optional<Header> header_in(const Row& row, const Row* below, const Meanings& meanings) {
    const std::string_view text = trim(row.text);
    if (row.is_comment || text.ends_with(':') || starts_literal(text)) return std::nullopt;
    const char separator = separator_of(row.text);
    Names names = cells_of(row.text, separator);
    if (std::ranges::count_if(names, is_square) == Square::count &&
        std::ranges::none_of(names, is_piece))
        return Header{names, separator, row.line};
    const auto named = named_value(text);
    if (!are_names(names) || (named && is_of_game(meanings.of(named->first)))) return std::nullopt;
    if (separator == by_blanks)
        return below != nullptr ? spaced_header(row, *below, std::move(names), meanings)
                                : std::nullopt;

    const Names cells = below != nullptr ? cells_of(below->text, separator) : Names();
    const bool is_padded_title =
        std::count(names.begin() + 1, names.end(), "") + 1 == std::ssize(names);
    if (is_padded_title && (cells.empty() || !holds_board(cells[0]))) return std::nullopt;
    const bool has_header_below = cells != names && are_names(cells) &&
                                  is_anchored(cells, meanings) &&
                                  std::ranges::count(cells, "") + 1 < std::ssize(cells);
    if (has_header_below) return std::nullopt;
    const bool is_alike = cells.size() == names.size() && std::ranges::any_of(cells, is_value) &&
                          std::count(names.begin() + 1, names.end(), "") == 0 &&
                          !is_setting(meanings.of(names[0])) && !named && !grid_cells(*below);
    if (!is_anchored(names, meanings) && !is_alike) return std::nullopt;
    return Header{std::move(names), separator, row.line};
}

}  // namespace quarto
