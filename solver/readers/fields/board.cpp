#include "readers/fields/board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "quarto/names.hpp"
#include "readers/fields/inertness.hpp"
#include "readers/fields/turns.hpp"
#include "readers/formats/asides.hpp"
#include "readers/formats/grid.hpp"
#include "readers/formats/literal.hpp"
#include "readers/formats/shapes.hpp"

namespace quarto {
namespace {

using Signs = std::vector<Node>;

/// In the plain notation, where no numbering holds.
WrittenPiece as_plain(WrittenPiece written) {
    if (written.kind == WrittenPiece::Kind::number && written.value > 9)
        throw InputError(fmt::format("'{}' in hand is not a piece (0 to f)", written.value));
    return written.is_none() ? written : WrittenPiece{WrittenPiece::Kind::named, written.value};
}

/// The one other character that stands three times or more marks the empty squares.
std::string own_empty_mark(const Signs& signs) {
    for (const Node& sign : signs) {
        const bool is_character =
            !sign.text.empty() &&
            std::ranges::count_if(sign.text, continues_character) + 1 == std::ssize(sign.text);
        if (is_character && !hex_piece(sign.text[0]) && !is_cell(sign.text) &&
            std::ranges::count(signs, sign.text, &Node::text) >= 3)
            return sign.text;
    }
    return "";
}

WrittenBoard board_of(const Signs& signs) {
    if (signs.size() != Square::count) {
        throw InputError(fmt::format(
            "the board has {} squares, not 16{}", signs.size(),
            signs.size() == 17 ? "; if the last is in hand, put a colon before it" : ""));
    }
    WrittenBoard board;
    std::optional<std::string> mark;
    for (const Square square : SquareSet::all()) {
        const Node& sign = signs[square.index()];
        const auto written = sign.is_leaf() ? written_piece(sign.text) : std::nullopt;
        if (!written && !mark) mark = own_empty_mark(signs);
        if (!written && sign.is_leaf() && sign.text == mark) continue;
        board.cells[square.index()] = written ? *written : on_line(sign.line, [&] {
            return require_piece(piece_text(sign), "on " + to_string(square));
        });
    }
    return board;
}

Signs joined_rows(const std::vector<Signs>& rows) {
    if (rows.size() != 4)
        throw InputError(fmt::format("the board has {} rows, not 4", rows.size()));
    Signs signs;
    for (const Signs& row : rows) {
        if (row.size() != 4)
            throw InputError(
                fmt::format("row {} has {} squares, not 4", signs.size() / 4 + 1, row.size()));
        signs.insert(signs.end(), row.begin(), row.end());
    }
    return signs;
}

Signs characters_of(std::string_view text) {
    Signs signs;
    for (const char byte : text) {
        if (signs.empty() || !continues_character(byte)) signs.emplace_back();
        signs.back().text += byte;
    }
    return signs;
}

/// GamesCrafters count 1 large, 2 solid, 4 square and 8 white from A.
Signs gamescrafters_signs(std::string_view letters) {
    Signs signs = characters_of(letters);
    for (Node& sign : signs) {
        const auto index = static_cast<std::size_t>((sign.text[0] | 0x20) - 'a');
        if (index < Piece::count) sign.text = "9b13df578a02ce46"[index];
    }
    return signs;
}

/// A character to a square.
BoardField spelled_board(std::string_view text) {
    std::vector<Signs> rows;
    for (const std::string_view run : split(text, "/| ")) rows.push_back(characters_of(run));
    const bool is_gamescrafters =
        text.size() > 17 && is_digit(text[0]) && text[1] == '_' && rows.size() == 1;
    Signs signs = is_gamescrafters   ? gamescrafters_signs(text.substr(2))
                  : rows.size() == 1 ? rows[0]
                                     : joined_rows(rows);
    BoardField field;
    if (signs.size() == Square::count + 1) {
        field.hand = as_plain(require_piece(signs.back().text, "in hand"));
        signs.pop_back();
    }
    field.board = board_of(signs);
    std::ranges::transform(field.board.cells, field.board.cells.begin(), as_plain);
    return field;
}

/// "9 . . . / b . 2 . / ..." or "9,-1,-1,...", and perhaps a blank and the piece in hand.
BoardField listed_board(std::string_view text) {
    const auto words = split(text, " \t,;|/");
    if (words.size() == 4 && std::ranges::all_of(words, [](std::string_view word) {
            return word.size() >= 3 && word.size() <= 5;
        }))
        return spelled_board(text);
    if (!holds_board(text))
        throw InputError(quote(text) + " is no position; write such as .b5./..../..e./.f8.:1");
    const std::size_t last_gap = text.find_last_of(" ,");
    const bool has_hand =
        words.size() == 17 && text[last_gap] == ' ' && std::ranges::count(text, ',') == 15;
    Signs signs;
    for (const std::string_view word : std::span(words).first(words.size() - (has_hand ? 1 : 0)))
        signs.push_back(leaf("", word));
    if (const std::size_t gap = text.find(",,"); gap != text.npos && words.size() < Square::count) {
        const Square square(static_cast<unsigned>(split(text.substr(0, gap), " ,").size()));
        throw InputError(fmt::format("the entry for {} is missing; write -1 for an empty square",
                                     to_string(square)));
    }
    return {board_of(signs), has_hand ? require_piece(words.back(), "in hand") : WrittenPiece()};
}

BoardField with_hand(BoardField field, WrittenPiece hand) {
    if (!field.hand.is_none() && !hand.is_none())
        throw InputError("two pieces are said to be in hand");
    if (!hand.is_none()) field.hand = hand;
    return field;
}

/// What follows a board.
WrittenPiece hand_in(std::string_view tail) {
    const bool has_colon = trim(tail).starts_with(':');
    tail = trim(tail, " \t:;,'\"`");
    if (const auto named = named_value(tail); named && is_hand(Meanings().of(named->first)))
        tail = trim(named->second);
    if (tail.size() == 4 && is_run(tail) && !is_piece(tail))
        throw InputError(fmt::format("the board has a fifth row, {}", quote(tail)));
    return require_piece(tail, has_colon ? "in hand" : "after the position");
}

BoardField board_in_text(std::string_view text, Line line, const Meanings& meanings,
                         std::optional<int> count_from) {
    text = trim(text, " \t\r\n'\"`");
    if (const auto position = plain_position(text)) {
        BoardField field{.hand = WrittenPiece::of(position->hand())};
        for (const Square square : SquareSet::all())
            field.board.cells[square.index()] = WrittenPiece::of(position->at(square));
        return field;
    }
    require_utf8(text);
    if (text.find("\\n") != text.npos) {  // as a program prints a string with line breaks
        return board_in_text(replaced(replaced(text, "\\r", ""), "\\n", "\n"), 0, meanings,
                             count_from);
    }
    if (starts_literal(text)) {
        const Node inner = take_literal(text, line);
        return with_hand(read_board(inner, meanings, count_from), hand_in(text));
    }
    if (const std::vector<Row> rows =
            text.find('\n') != text.npos ? rows_of(text) : std::vector<Row>();
        rows.size() > 1)
        return read_board(read_grid(rows), meanings, count_from);
    if (lower_case(text.substr(0, text.find_first_of(": "))) == "start")
        return {.hand = as_plain(hand_in(text.substr(5)))};
    if (text.size() == 16 && trim(lower_case(text), "0123456789abcdef").empty())
        throw InputError(
            "16 pieces in a run may have lost a blank that could be square a1; put / between the "
            "rows");
    if (const std::size_t length = spelled_length(text))
        return with_hand(spelled_board(text.substr(0, length)),
                         as_plain(hand_in(text.substr(length))));
    const std::size_t colon = std::min(text.find(':'), text.size());
    return with_hand(listed_board(trim(text.substr(0, colon))), hand_in(text.substr(colon)));
}

bool states_its_square(const Node& cell, const Meanings& meanings) {
    return cell.is_object() && std::ranges::any_of(cell.items, [&](const Node& member) {
               return is_any_of(meanings.of(member.name), Meaning::square, Meaning::row,
                                Meaning::position) &&
                      !holds_board(member);
           });
}

/// Cells with their squares, in any order. Any that are left out are empty.
WrittenBoard board_of_cells(const std::vector<WrittenTurn>& cells, std::optional<int> count_from) {
    const int first = first_square_number(cells, count_from);
    WrittenBoard board;
    SquareSet stated;
    for (const WrittenTurn& cell : cells) {
        const Square square = on_line(cell.line, [&] { return square_of(cell, first); });
        if (stated.contains(square) || cell.pieces.size() > 1)
            refuse_on(cell.line, to_string(square) + " is stated twice");
        stated = stated.with(square);
        if (!cell.pieces.empty()) board.cells[square.index()] = cell.pieces[0];
    }
    return board;
}

WrittenBoard board_of_map(const Node& map) {
    std::vector<WrittenTurn> cells;
    for (const Node& member : map.items) {
        if (whole_number(member.name))
            throw InputError(
                "this is a whole column of a data frame; write one object to a row, as "
                "orient='records' does");
        if (!square_named(member.name))
            throw InputError(fmt::format("{} in the board is no square", quote(member.name)));
        cells.push_back({.line = member.line, .square = member.name});
        const WrittenPiece piece = on_line(
            member.line, [&] { return require_piece(piece_text(member), "on " + member.name); });
        if (!piece.is_none()) cells.back().pieces = {piece};
    }
    return board_of_cells(cells, 0);
}

bool is_board_and_piece(const Node& list) {
    return list.items.size() == 2 && holds_board(list.items[0]) && is_cell(list.items[1]) &&
           !holds_board(list.items[1]);
}

}  // namespace

std::string_view without_rules(std::string_view text, Line line, Record& record) {
    const std::size_t known = record.size();
    const auto add = [&](Meaning meaning, std::string_view name, std::string_view value) {
        record.push_back({meaning, leaf(name, value, line)});
    };
    for (text = trim(text); text.find('=') != text.npos;) {
        const std::size_t gap = text.find_last_of(" \t"), sign = text.rfind('=');
        const std::string_view name = gap < sign ? text.substr(gap + 1, sign - gap - 1) : "";
        if (!is_setting(Meanings().of(name))) break;
        add(Meanings().of(name), name, text.substr(sign + 1));
        text = trim(text.substr(0, gap));
    }
    const std::size_t bracket = text.ends_with(')') ? text.rfind(" (") : text.npos;
    const std::string heading =
        bracket == text.npos ? "" : lower_case(text.substr(bracket + 2, text.size() - bracket - 3));
    if (heading.starts_with("lines ") || heading.substr(0, heading.find(',')).ends_with(" rules")) {
        const std::string parts = replaced(heading, ", ", ";");
        for (const std::string_view part : split(parts, ";")) {
            const std::string_view first = part.substr(0, part.find(' ')),
                                   rest = trim(part.substr(first.size()));
            if (rest == "rules")
                add(Meaning::rules, "rules", first);
            else if (first == "lines")
                add(Meaning::lines, "lines", rest);
            else if (first == "only")
                add(Meaning::traits, "traits", rest);
            else if (part == "lapsed")
                add(Meaning::lapsed, "lapsed", "yes");
            else
                throw InputError(fmt::format("{} in the brackets is not understood", quote(part)));
        }
        text = trim(text.substr(0, bracket));
    }
    const auto names_lines = [](const Field& field) {
        return is_any_of(field.meaning, Meaning::rules, Meaning::lines);
    };
    if (std::any_of(record.begin() + static_cast<std::ptrdiff_t>(known), record.end(), names_lines))
        add(Meaning::all_traits, "traits", "yes");
    return text;
}

BoardField read_board(const Node& node, const Meanings& meanings, std::optional<int> count_from) {
    if (node.is_leaf()) return board_in_text(node.text, node.line, meanings, count_from);
    if (node.is_object()) return {board_of_map(node)};
    const auto all = [&](auto holds) {
        return !node.items.empty() && std::ranges::all_of(node.items, holds);
    };
    if (all([&](const Node& item) { return states_its_square(item, meanings); })) {
        std::vector<WrittenTurn> cells;
        for (const Node& item : node.items) {
            const Record record = record_of(item, meanings);
            cells.push_back(turn_in(record));
            for (const Field& field : record) {
                if (!is_turn_part(field.meaning))
                    require_inert(field,
                                  {.hand = cells.back().pieces.empty() && record.size() <= 3});
            }
        }
        return {board_of_cells(cells, count_from)};
    }
    if (is_board_and_piece(node))
        return with_hand(read_board(node.items[0], meanings, count_from),
                         require_piece(piece_text(node.items[1]), "in hand"));
    if (node.items.size() < 6 && all([](const Node& item) { return item.is_list(); })) {
        std::vector<Signs> rows;
        rows.reserve(node.items.size());
        for (const Node& row : node.items) rows.push_back(row.items);
        BoardField field{board_of(joined_rows(rows))};
        field.board.in_four_lists = field.board.full_is_from_0 = true;
        return field;
    }
    if (node.items.size() == 4 && all([](const Node& item) { return item.text.size() > 2; }))
        return board_in_text(replaced(node.flat_text(), ",", "/"), node.line, meanings, count_from);
    return {board_of(node.items)};
}

bool is_whole_board(const Node& list, const Meanings& meanings) {
    const auto is_cell_of_board = [&](const Node& item) {
        return states_its_square(item, meanings);
    };
    if (!list.items.empty() && std::ranges::all_of(list.items, is_cell_of_board)) {
        // A log has a piece in each row.
        return list.items.size() == Square::count &&
               std::ranges::any_of(list.items,
                                   [&](const Node& item) {
                                       return turn_in(record_of(item, meanings)).pieces.empty();
                                   }) &&
               std::ranges::all_of(list.items, [&](const Node& item) {
                   return turn_in(record_of(item, meanings)).has_square();
               });
    }
    return is_board_and_piece(list) || (holds_board(list) && !names_square(list.flat_text()));
}

}  // namespace quarto
