#include "readers/position_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "base/text.hpp"
#include "quarto/notation.hpp"
#include "readers/encoding.hpp"
#include "readers/labels.hpp"
#include "readers/limits.hpp"
#include "readers/piece_reader.hpp"

namespace quarto {
namespace {

constexpr std::size_t most_held = 20;  // lines of a title, or of one cell

/// Whether the line was meant to hold a position, readable or not.
bool has_board_marks(std::string_view line) {
    return trim(line).starts_with('{') || trim(line).starts_with('[') ||
           std::ranges::any_of(std::array{"..", "./", "/.", "--/", "__/", "-1,"},
                               [&](const char* mark) { return line.find(mark) != line.npos; });
}

std::optional<Columns> find_header(std::string_view line) {
    if (has_board_marks(line)) return std::nullopt;
    return read_header(plain(line), [](const Fields& fields) {
        const auto any = [&](auto holds) { return std::ranges::any_of(fields, holds); };
        return any(&Field::holds_board) &&
               !any([](auto& f) { return plain_position(f.name).has_value(); });
    });
}

/// A "#" may also head a column of numbers, or stand in a quoted cell before the position.
bool is_skipped(std::string_view line, bool under_header) {
    if (!is_filler(plain(line))) return false;
    if (under_header && line.starts_with('"') && has_board_marks(line)) return false;
    const std::string start = replaced(line.substr(0, 4), "\"", "");
    const bool numbered =
        start.size() > 1 && start[0] == '#' && delimiters.find(start[1]) != start.npos;
    return !numbered || !find_header(line);
}

bool is_readable(const ListRow& row) {
    try {
        read_row(row);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

/// With no header under it, a title must look like one: several words, and a capital letter.
bool looks_like_title(const ListRow& row) {
    const std::string_view text = trim(row.text, " \t,;\"");
    return text.size() > 1 && text[0] >= 'A' && text[0] <= 'Z' && is_letter(text[1]) &&
           text.find(' ') != text.npos && std::ranges::count(text, '/') < 3;
}

bool could_be_piece(std::string_view cell, std::string_view board) {
    const auto words = split(cell, " -");
    const bool decimal =
        board.find('/') == board.npos && cell.size() == 2 && cell >= "10" && cell <= "16";
    return (cell.size() == 1 && hex_piece(cell.front())) || decimal || lettered_piece(cell) ||
           (!words.empty() && std::ranges::all_of(words, is_adjective));
}

std::optional<StatedPosition> try_position(std::string_view text, const Numbering& numbering) {
    try {
        return read_stated_position(text, numbering);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

bool is_outcome(std::string_view cell) {
    return cell == "win" || cell == "draw" || cell == "loss" || cell == "unknown";
}

/// With no header to go by, the cells that could change the position are refused or named.
void check_other_cells(const std::vector<std::string>& cells, std::size_t board,
                       StatedPosition& stated) {
    if (!stated.position.hand() && board + 1 < cells.size() &&
        could_be_piece(cells[board + 1], cells[board])) {
        throw InputError(fmt::format(
            "{} could be the piece in hand or another column; put a colon before it, or add a "
            "header",
            quote(cells[board + 1])));
    }
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const bool is_distance = i > 0 && is_outcome(cells[i - 1]);
        const bool no_piece = number_in(cells[i]) && !could_be_piece(cells[i], cells[board]);
        if (i != board && !is_distance && !no_piece && could_matter(cells[i], stated.position)) {
            stated.notes.add_unused(unnamed_column(i, "").name);
        }
    }
}

/// The one cell that is a whole position, if one is.
std::optional<StatedPosition> read_among_cells(std::string_view line, char delimiter,
                                               const Numbering& numbering) {
    const auto cells = cells_of(line, delimiter);
    const auto is_board = [](const std::string& cell) {
        return lower_case(cell).starts_with("start") ? cell.size() == 5 || cell[5] == ':'
                                                     : cell.size() > 9;
    };
    std::optional<StatedPosition> found;
    for (std::size_t i = 0; i < cells.size() && cells.size() > 1; ++i) {
        const auto stated = is_board(cells[i]) ? try_position(cells[i], numbering) : std::nullopt;
        if (!stated) continue;
        if (found) throw InputError("the row holds two positions; name one in a header: position");
        found = stated;
        check_other_cells(cells, i, *found);
    }
    return found;
}

/// Without a comment, a number such as "12." before it, or a value such as "win 5" after it.
std::string_view without_remarks(std::string_view line) {
    line = trim(without_comment(line), " ");
    for (const std::string_view outcome : {" win", " draw", " loss", " unknown"}) {
        line = line.substr(0, lower_case(line).find(outcome));
    }
    const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
    const std::string_view rest = line.substr(digits);
    const bool numbered = digits > 0 && (rest.starts_with(". ") || rest.starts_with(") "));
    return numbered && rest.find_first_of("/[") != rest.npos ? rest.substr(2) : line;
}

/// A row with no header over it.
StatedPosition read_loose_row(std::string_view line, const Numbering& numbering) {
    if (trim(line) == "[" || trim(line) == "{") {
        throw InputError("JSON must come one object to a line, as jq -c prints it");
    }
    if (trim(line).starts_with('{')) return read_stated_position(line, numbering);
    if (line.starts_with("-\terror")) throw InputError("no position");
    const std::string text = plain(without_remarks(line));
    // Labels tie the cells of a row together: "board: ..., piece: 1".
    if (text.find_first_of(":=") != text.npos) {
        const Fields fields = labelled_fields(text);
        const auto has_meaning = [](const Field& field) { return field.role != Role::remark; };
        if (std::ranges::count_if(fields, has_meaning) > 1) {
            return read_stated_position(text, numbering);
        }
    }
    for (const char delimiter : delimiters) {
        if (const auto found = read_among_cells(text, delimiter, numbering)) return *found;
    }
    if (const auto stated = try_position(text, numbering)) return *stated;
    // The row is bad. If its board is within one cell, the error is best told of that cell.
    for (const char delimiter : {'\t', ';', ','}) {
        const auto cells = cells_of(text, delimiter);
        for (const std::string& cell : cells) {
            const bool whole = std::ranges::count(cell, '/') == 3 && cell.size() < 24;
            if (whole && cells.size() > 1) read_stated_position(cell);
        }
    }
    return read_stated_position(text, numbering);
}

}  // namespace

StatedPosition read_row(const ListRow& row, const Numbering& numbering) {
    const std::string_view line = row.text;
    const auto position = row.header ? std::nullopt : plain_position(line);
    if (position) return stated_plainly(*position, numbering);
    if (line.size() > limits::position_bytes) {
        throw InputError(fmt::format("the line is longer than {} bytes", limits::position_bytes));
    }
    check_leading_blank(line);
    if (!row.header) return read_loose_row(line, numbering);

    auto cells = cells_of(line, row.header->delimiter);
    if (const auto lone = row.header->lone_board;
        lone && cells.size() == row.header->fields.size()) {
        if (const auto board = plain_position(cells[*lone]))
            return stated_plainly(*board, numbering);
    }
    const bool is_json = cells.size() == 1 && line.starts_with('{');
    const auto reached =
        std::span(row.header->fields).first(std::min(cells.size(), row.header->fields.size()));
    Fields fields = row.header->filled(std::move(cells));
    const Field* board = find_field(fields, {Role::position, Role::board});
    // A list that is not in quotes spills over its cell, and a short row may not reach it.
    if (is_json || fields.size() > row.header->fields.size() ||
        std::ranges::none_of(reached, &Field::holds_board)) {
        return read_loose_row(line, numbering);
    }
    if (board == nullptr || board->text == "-") throw InputError("no position");
    return read_stated_position(std::move(fields), numbering);
}

void RowFinder::add(std::string line, std::vector<ListRow>& rows) {
    if (line.starts_with(utf8_mark)) line.erase(0, utf8_mark.size());  // of a file joined on
    ListRow row{++lines_, std::move(line), header_};
    if (header_ && join_quoted(row, rows)) return;
    const std::string_view text = row.text;
    const bool ordinary = text.size() > 14 && text[4] == '/' && text[14] == '/' &&
                          (text[0] == '.' || hex_piece(text[0]));
    if (!ordinary && row.text.size() <= limits::position_bytes) {
        if (is_skipped(row.text, header_ != nullptr)) return;
        if (header_ && is_markdown_rule(row.text)) return;
        if (const auto header = find_header(row.text); header && !is_readable({0, row.text})) {
            header_ = header->fields.size() > 1 ? std::make_shared<Columns>(*header) : nullptr;
            preamble_.clear();
            at_top_ = false;
            return;
        }
        if (at_top_ && preamble_.size() < most_held && !has_board_marks(row.text) &&
            !is_readable(row)) {
            preamble_.push_back(std::move(row));
            return;
        }
    }
    if (at_top_) decide(rows);
    preamble_.clear();
    at_top_ = false;
    rows.push_back(std::move(row));
}

bool RowFinder::undecided() const { return !std::ranges::all_of(preamble_, looks_like_title); }

void RowFinder::decide(std::vector<ListRow>& rows) {
    // Once a line is bad, those after it are not at the top.
    const auto bad = std::ranges::find_if_not(preamble_, looks_like_title);
    if (bad == preamble_.end()) return;
    rows.insert(rows.end(), bad, preamble_.end());
    preamble_.clear();
    at_top_ = false;
}

void RowFinder::finish(std::vector<ListRow>& rows) {
    for (auto* held : {&preamble_, &unclosed_}) {
        rows.insert(rows.end(), held->begin(), held->end());
        held->clear();
    }
}

bool RowFinder::join_quoted(ListRow& row, std::vector<ListRow>& rows) {
    if (unclosed_.empty() &&
        (row.text.starts_with('#') || !ends_in_quotes(row.text, header_->delimiter))) {
        return false;
    }
    unclosed_.push_back(std::move(row));
    ListRow whole{unclosed_.front().line_number, "", header_};
    for (const ListRow& part : unclosed_) whole.text += part.text + '\n';
    whole.text.pop_back();
    if (!ends_in_quotes(whole.text, header_->delimiter)) {
        unclosed_ = {std::move(whole)};
        finish(rows);
    } else if (unclosed_.size() == most_held) {
        finish(rows);  // a stray quote: each line is a row after all
    }
    return true;
}

}  // namespace quarto
