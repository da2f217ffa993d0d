#include "readers/list_row.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "readers/encoding.hpp"
#include "readers/labels.hpp"
#include "readers/limits.hpp"
#include "readers/piece_reader.hpp"
#include "readers/position_reader.hpp"
#include "readers/remarks.hpp"

namespace quarto {
namespace {

bool could_be_piece(std::string_view cell, std::string_view board) {
    const auto words = split(cell, " -");
    const bool decimal =
        board.find('/') == board.npos && cell.size() == 2 && cell >= "10" && cell <= "16";
    return (cell.size() == 1 && hex_piece(cell.front())) || decimal || lettered_piece(cell) ||
           (!words.empty() && std::ranges::all_of(words, is_adjective));
}

std::optional<StatedGame> try_position(std::string_view text, const Numbering& numbering) {
    try {
        return read_position(text, numbering);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// With no header to go by, the cells that could change the position are refused or named.
void check_other_cells(const std::vector<std::string>& cells, std::size_t board,
                       StatedGame& stated) {
    if (!stated.start->hand() && board + 1 < cells.size() &&
        could_be_piece(cells[board + 1], cells[board])) {
        throw InputError(fmt::format(
            "{} could be the piece in hand or another column; put a colon before it, or add a "
            "header",
            quote(cells[board + 1])));
    }
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (i == board) continue;
        if (setting_in(cells[i])) {
            Fields setting{remark_field(cells[i])};
            take_settings(setting, stated);
            continue;
        }
        const bool is_distance = i > 0 && is_outcome(cells[i - 1]);
        const bool no_piece = number_in(cells[i]) && !could_be_piece(cells[i], cells[board]);
        if (!is_distance && !no_piece && could_matter(cells[i], *stated.start)) {
            stated.notes.add_unused(unnamed_column(i, "").name);
        } else {
            note_rules_in(cells[i], stated.notes);
        }
    }
}

/// The one cell that is a whole position, if one is.
std::optional<StatedGame> read_among_cells(std::string_view line, char delimiter,
                                           const Numbering& numbering) {
    const auto cells = cells_of(line, delimiter);
    const auto is_board = [](const std::string& cell) {
        return lower_case(cell).starts_with("start") ? cell.size() == 5 || cell[5] == ':'
                                                     : cell.size() > 9;
    };
    std::optional<StatedGame> found;
    for (std::size_t i = 0; i < cells.size() && cells.size() > 1; ++i) {
        const auto stated = is_board(cells[i]) ? try_position(cells[i], numbering) : std::nullopt;
        if (!stated) continue;
        if (found) throw InputError("the row holds two positions; name one in a header: position");
        found = stated;
        check_other_cells(cells, i, *found);
    }
    return found;
}

/// Without a number such as "12." or "#12" before it.
std::string_view without_number(std::string_view line) {
    const std::size_t from = line.starts_with('#') ? 1 : 0;
    const std::size_t end = std::min(line.find_first_not_of("0123456789", from), line.size());
    const std::string_view rest = line.substr(end);
    if (end == from || rest.empty()) return line;
    if (from == 1) return rest.substr(rest.substr(1).starts_with(' ') ? 2 : 1);
    const bool numbered = rest.starts_with(". ") || rest.starts_with(") ");
    return numbered && rest.find_first_of("/[") != rest.npos ? rest.substr(2) : line;
}

/// Up to a comment, or a value such as "win 5".
std::string_view before_remarks(std::string_view line) {
    line = without_comment(line);
    for (const std::string_view outcome : {" win", " draw", " loss", " unknown"}) {
        line = line.substr(0, lower_case(line).find(outcome));
    }
    return line;
}

/// The position in a row that has no header over it, and no remarks.
StatedGame read_bare_row(const std::string& text, const Numbering& numbering) {
    // Labels tie the cells of a row together: "board: ..., piece: 1".
    if (text.find_first_of(":=") != text.npos) {
        const Fields fields = labelled_fields(text);
        const auto has_meaning = [](const Field& field) { return field.role != Role::remark; };
        const auto is_set = [](const Field& field) { return is_setting(field.role); };
        const auto meant = std::ranges::count_if(fields, has_meaning);
        if (meant - std::ranges::count_if(fields, is_set) > 1)
            return read_position(text, numbering);
        if (const auto stated = meant > 1 ? try_position(text, numbering) : std::nullopt)
            return *stated;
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
            if (whole && cells.size() > 1) read_position(cell);
        }
    }
    return read_position(text, numbering);
}

/// Takes the settings among the fields for what the row itself leaves open.
void fill_in(StatedGame& stated, Fields fields) {
    StatedGame around;
    take_settings(fields, around);
    stated.rules = stated.rules.over(around.rules);
    if (!stated.lapsed) stated.lapsed = around.lapsed;
    if (!stated.calls) stated.calls = around.calls;
    note_the_rest(fields, stated.notes, stated.start);
}

StatedGame read_loose_row(std::string_view line, const Numbering& numbering) {
    if (trim(line) == "[" || trim(line) == "{") {
        throw InputError("JSON must come one object to a line, as jq -c prints it");
    }
    if (trim(line).starts_with('{') || own_line_fields(line)) return read_position(line, numbering);
    if (line.starts_with("-\terror")) throw InputError("no position");
    line = without_number(trim(line, " "));
    const std::string_view text = before_remarks(line);
    StatedGame stated = read_bare_row(plain(trim(text, " ")), numbering);
    if (text.size() < line.size()) fill_in(stated, {remark_field(plain(line.substr(text.size())))});
    return stated;
}

/// A list that is not in quotes spills over its cell. That can be mended if it is the board's, and
/// nothing but the piece in hand and remarks stand beside it.
StatedGame read_long_row(std::string_view line, const Columns& header,
                         const std::vector<std::string>& cells, const Numbering& numbering) {
    const std::string surplus = fmt::format(
        "the row has more cells than the header has names, and ends in {}",
        quote(fmt::format("{}", fmt::join(std::span(cells).subspan(header.fields.size()), ","))));
    Fields fields = header.filled(cells);
    const Field* board = find_field(fields, {Role::position, Role::board});
    const bool board_spills = board != nullptr && !try_position(board->text, numbering);
    const auto is_harmless = [&](const Field& field) {
        return field.holds_board() || field.role >= Role::distance ||
               (field.role == Role::piece && board_spills);
    };
    if (!std::ranges::all_of(header.fields, is_harmless)) {
        throw InputError(surplus + "; put a list in quotes");
    }
    StatedGame stated = read_loose_row(line, numbering);
    if (!board_spills) stated.notes.add_assumption(surplus);
    for (const Field* field : unused_fields(header.fields)) {
        if (field->role == Role::unknown) stated.notes.add_unused(field->name);
    }
    return stated;
}

StatedGame read_under_header(std::string_view line, const Columns& header,
                             const Numbering& numbering) {
    const auto cells = cells_of(line, header.delimiter);
    const bool is_whole = cells.size() == header.fields.size();
    if (const auto board = is_whole && header.lone_board ? plain_position(cells[*header.lone_board])
                                                         : std::nullopt) {
        StatedGame stated = stated_plainly(*board, numbering);
        for (const std::string& cell : cells) {
            if (&cell != &cells[*header.lone_board] && !is_outcome(cell))
                note_rules_in(cell, stated.notes);
        }
        return stated;
    }
    const bool is_json = cells.size() == 1 && line.starts_with('{');
    const auto reached =
        std::span(header.fields).first(std::min(cells.size(), header.fields.size()));
    if (is_json || own_line_fields(line).value_or(Fields()).size() > 1 ||
        std::ranges::none_of(reached, &Field::holds_board)) {
        return read_loose_row(line, numbering);
    }
    Fields fields = header.filled(cells);
    if (fields.size() > header.fields.size()) return read_long_row(line, header, cells, numbering);
    const Field* board = find_field(fields, {Role::position, Role::board});
    if (board == nullptr || board->text == "-") throw InputError("no position");
    return read_position(std::move(fields), numbering);
}

StatedGame read_alone(std::string_view line, const Columns* header, const Numbering& numbering) {
    if (const auto position = header != nullptr ? std::nullopt : plain_position(line)) {
        return stated_plainly(*position, numbering);
    }
    if (line.size() > limits::position_bytes) {
        throw InputError(fmt::format("the line is longer than {} bytes", limits::position_bytes));
    }
    check_leading_blank(line);
    return header != nullptr ? read_under_header(line, *header, numbering)
                             : read_loose_row(line, numbering);
}

}  // namespace

StatedGame read_row(const ListRow& row, const Numbering& numbering) {
    if (!row.context) return read_alone(row.text, nullptr, numbering);
    const auto& [header, settings, notes] = *row.context;
    StatedGame stated = read_alone(row.text, header ? &*header : nullptr, numbering);
    if (!settings.empty()) fill_in(stated, settings);
    stated.notes.add(notes);
    return stated;
}

}  // namespace quarto
