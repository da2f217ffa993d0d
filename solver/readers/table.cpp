#include "readers/table.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <boost/tokenizer.hpp>
#include <span>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "game/words.hpp"
#include "quarto/error.hpp"
#include "readers/shapes.hpp"
#include "readers/typography.hpp"
#include "readers/written_piece.hpp"

namespace quarto {
namespace {

/// A quote in the middle of a cell, as in 5" board, quotes nothing.
bool has_quoted_cell(std::string_view row, char delimiter) {
    for (std::size_t at = row.find('"'); at != row.npos; at = row.find('"', at + 1)) {
        const std::size_t before = at == 0 ? row.npos : row.find_last_not_of(' ', at - 1);
        if (before == row.npos || row[before] == delimiter) return true;
    }
    return false;
}

/// A lone board's name is only a caption, and a lone `move` heads an ordinary list.
bool is_header(const std::vector<std::string>& cells, const Meanings& meanings) {
    int whole = 0, parts = 0, values = 0;
    const bool has_square = std::ranges::any_of(
        cells, [](const std::string& cell) { return square_named(cell).has_value(); });
    for (const std::string& cell : cells) {
        if (cell.size() > 5 && is_board_shaped(cell)) return false;
        const Meaning meaning = meanings.of(cell);
        if (meaning == Meaning::moves && !has_square) return true;
        whole +=
            meaning == Meaning::board || meaning == Meaning::position || meaning == Meaning::move
                ? 1
                : 0;
        parts += meaning == Meaning::piece || meaning == Meaning::selected ||
                         (meaning >= Meaning::placed && meaning <= Meaning::call)
                     ? 1
                     : 0;
        const auto piece = written_piece(cell);
        values += (piece && !cell.empty()) ||
                          (is_adjective(cell) && !is_one_of(lower_case(cell), "round square"))
                      ? 1
                      : 0;
    }
    if (has_square && parts < 2) return false;
    const auto names = std::ssize(cells) - std::ranges::count(cells, "");
    return (whole > 0 && cells.size() > 1) ||
           (parts > 0 && names > 1 && values == 0 && std::ranges::count(cells, "x") < 2);
}

}  // namespace

std::vector<std::string> cells_of(std::string_view row, char delimiter) {
    using Separator = boost::escaped_list_separator<char>;
    const Separator separator("", std::string(1, delimiter),
                              has_quoted_cell(row, delimiter) ? "\"" : "");
    std::vector<std::string> cells;
    for (const std::string& cell :
         boost::tokenizer<Separator, std::string_view::iterator>(row, separator)) {
        cells.emplace_back(trim(cell));
    }
    return cells;
}

Node unnamed_cell(std::size_t index, std::string_view text) {
    return leaf(fmt::format("column {}", index + 1), text);
}

std::optional<TextTable> TextTable::under(std::string_view header, const Meanings& meanings) {
    TextTable table;
    for (const char delimiter : std::string_view("\t;,|")) {
        std::vector<std::string> cells = cells_of(header, delimiter);
        if (cells.size() <= table.names_.size() || !is_header(cells, meanings)) continue;
        table.names_ = std::move(cells);
        table.delimiter_ = delimiter;
    }
    if (table.names_.empty()) return std::nullopt;
    if (table.names_[0].empty()) table.names_[0].push_back('#');  // as pandas numbers its rows
    for (std::size_t i = 0; i < table.names_.size(); ++i) {
        const Meaning meaning = meanings.of(table.names_[i]);
        table.meanings_.push_back(meaning);
        if (is_board(meaning) && !table.board_column_) table.board_column_ = i;
        table.has_list_column_ |= meaning == Meaning::lines || meaning == Meaning::traits ||
                                  meaning == Meaning::moves || meaning == Meaning::left;
    }
    return table;
}

bool TextTable::is_unfinished(std::string_view row) const {
    return has_quoted_cell(row, delimiter_) && std::ranges::count(row, '"') % 2 == 1;
}

bool TextTable::is_whole(std::string_view line) const {
    const std::vector<std::string> cells = cells_of(line, delimiter_);
    const auto is_game = [](const std::string& cell) {
        return plain_position(cell) || square_named(cell);
    };
    return cells.size() == names_.size() && std::ranges::any_of(cells, is_game);
}

bool TextTable::skips(std::string_view row) const {
    if (is_filler(row) || (delimiter_ == '|' && trim(row, "|-: ").empty())) return true;
    const std::string_view start = trim(row, " \"");
    const bool has_id = start.size() > 1 && start[0] == '#' && start[1] != ' ' &&
                        !starts_with_board() && trim(row, " \t,;").find(delimiter_) != row.npos &&
                        is_word_character(start[1]) &&
                        start.find_first_of(":=") > start.find(delimiter_);
    return is_comment(row) && !has_id;
}

std::optional<StatedGame> TextTable::plain_game(std::string_view row) const try {
    if (row.find('"') != row.npos) return std::nullopt;
    std::optional<Position> position;
    StatedGame stated;
    for (const Meaning meaning : meanings_) {
        const std::string_view cell = row.substr(0, row.find(delimiter_));
        row.remove_prefix(std::min(cell.size() + 1, row.size()));
        if ((meaning == Meaning::position || meaning == Meaning::board) && !position) {
            position = plain_position(cell);
            if (!position) return std::nullopt;
        } else if (meaning == Meaning::rules && !stated.rules.lines && cell != "custom") {
            stated.rules.lines = Rules(parse_layout(cell));
        } else if (meaning == Meaning::traits && !stated.rules.traits) {
            stated.rules.traits = parse_traits(cell);
        } else if (meaning == Meaning::lapsed && !stated.lapsed) {
            stated.lapsed = parse_yes("lapsed", cell);
        } else if (meaning != Meaning::remark && meaning != Meaning::ignore) {
            return std::nullopt;
        }
    }
    if (!position || !row.empty()) return std::nullopt;
    stated.start = *position;
    return stated;
} catch (const InputError&) {
    return std::nullopt;  // the general way says what is wrong
}

Node TextTable::object_of(std::string_view row, int line) const {
    const std::vector<std::string> cells = cells_of(row, delimiter_);
    if (is_unfinished(row) && (cells.size() != names_.size() || row.find('\n') != row.npos)) {
        throw InputError("a cell's opening quote is never closed");
    }
    Node object{Node::Kind::object, line};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (cells[i].empty()) continue;
        const bool board_spills = board_column_.value_or(cells.size()) < cells.size() &&
                                  cells[*board_column_].starts_with('[');
        if (i >= names_.size() && (has_list_column_ || board_spills)) {
            throw InputError(
                fmt::format("the row has more cells than the header has names, and ends in {}; put "
                            "a list in quotes",
                            quote(fmt::format("{}", fmt::join(std::span(cells).subspan(i), ",")))));
        }
        const std::string text = without_typography(cells[i]);
        const bool is_named = i < names_.size() && !names_[i].empty();
        object.items.push_back(is_named ? leaf(names_[i], text) : unnamed_cell(i, text));
        object.items.back().line = line;
    }
    return object;
}

}  // namespace quarto
