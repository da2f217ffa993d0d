#include "readers/position_row.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "quarto/names.hpp"
#include "readers/grid.hpp"
#include "readers/shapes.hpp"
#include "readers/unknown_fields.hpp"
#include "readers/written_piece.hpp"

namespace quarto {
namespace {

constexpr std::string_view between_parts = " \t,;";

/// Where the next part of a tail starts: at a colon if that counts, a heading, or a word of prose.
std::size_t next_part(std::string_view text, bool at_colon) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (at_colon && text[at] == ':') return at;
        if (at == 0 || between_parts.find(text[at - 1]) == between_parts.npos) continue;
        const std::string_view word = text.substr(at, text.find_first_of(" \t,;:=-|", at) - at);
        const bool is_name =
            !word.empty() && is_letter(word[0]) && word.find_first_of("./") == word.npos;
        const bool is_heading = word.size() > 1 && word[0] == '(' && is_letter(word[1]);
        if (is_heading || (is_name && is_prose_word(word))) return at;
    }
    return text.size();
}

/// The turn, and then the squares and the hand: A to P count 1 large, 2 solid, 4 square, 8 white.
std::string from_gamescrafters(std::string_view text) {
    std::string plain;
    for (const char letter : text.substr(2)) {
        const auto bits = static_cast<unsigned>((letter | 0x20) - 'a');
        const Piece piece((~bits >> 3 & 1) | (bits & 1) << 1 | (bits & 4) | (~bits & 2) << 2);
        plain += is_letter(letter) && bits < Piece::count ? to_string(piece).front() : letter;
    }
    return plain.insert(Square::count, " ");
}

/// Leaves the rows of the board, and returns what stands after its last cell.
std::string take_hand(std::vector<GridRow>& rows) {
    GridRow& last = rows.back();
    if (last.empty()) return "";
    if (const std::size_t space = last.back().find(' ');
        space != std::string::npos && !written_piece(last.back())) {
        return std::exchange(last.back(), last.back().substr(0, space)).substr(space + 1);
    }
    std::size_t kept = rows.size() > 1 ? rows[0].size() : Square::count;
    if (rows.size() == 1 && last.size() < Square::count) kept = last[0].size() > 5 ? 1 : 4;
    if (last.size() <= kept || (kept == Square::count && last.size() == kept + 1)) return "";
    std::string hand = fmt::format("{}", fmt::join(std::span(last).subspan(kept), " "));
    if (kept == 4 && rows.size() == 1 &&
        (last[0].size() < 3 || (is_run(hand) && !plain_piece(hand))))
        return "";
    last.resize(kept);
    return hand;
}

std::vector<GridRow> rows_in(std::string_view board) {
    std::vector<GridRow> rows;
    const char delimiter = board.find('/') != board.npos                     ? '/'
                           : std::ranges::count(trim(board, "| "), '|') == 3 ? '|'
                           : std::ranges::count(board, ';') == 3             ? ';'
                                                                             : '\n';
    for (const std::string_view part : split(board, {&delimiter, 1}))
        rows.push_back(cells_in_row(part));
    if (rows.empty()) rows.emplace_back();
    return rows;
}

/// "squares rules, only color,top, lapsed"
void read_heading(std::string_view words, std::vector<Node>& fields) {
    const std::string parts = replaced(words, ", ", ";");
    for (const std::string_view part : split(parts, ";")) {
        const std::string_view rest = part.substr(part.find(' ') + 1);
        if (part.ends_with(" rules")) {
            fields.push_back(leaf("rules", part.substr(0, part.rfind(' '))));
        } else if (part.starts_with("lines ") || part.starts_with("only ")) {
            fields.push_back(leaf(part.starts_with("only ") ? "traits" : "lines", rest));
        } else {
            fields.push_back(part == "lapsed" ? leaf(part, "yes") : leaf("brackets", part));
        }
    }
}

/// The cells from an outcome on. This program's own are told by their values.
void read_value_cells(std::string_view text, std::vector<Node>& fields) {
    const auto cells = split(text, text.find('\t') != text.npos ? "\t" : " ");
    const bool has_distance = cells.size() > 1 && (cells[1] == "-" || whole_number(cells[1]));
    for (std::size_t i = has_distance ? 2 : 1; i < cells.size(); ++i) {
        const bool follows_rules = !fields.empty() && fields.back().name == "rules";
        const std::string_view name =
            follows_rules && cells[i] == fields.back().text ? "lines" : setting_named_by(cells[i]);
        if (cells[i] == "lapsed") {
            fields.push_back(leaf("lapsed", "yes"));
        } else if (!lists_move_values(cells[i])) {
            fields.push_back(leaf(name.empty() ? fmt::format("column {}", i + 2) : name, cells[i]));
        }
    }
}

/// Returns the piece in hand, if a colon or nothing introduces it.
std::string read_tail(std::string_view tail, int line, const Meanings& meanings, Node& object) {
    std::vector<Node> fields;
    const std::string_view before_comment = without_comment(tail);
    const auto comment = comment_field(tail.substr(before_comment.size()), meanings);
    tail = trim(before_comment, " \t,;\"'`");
    const auto take = [&](std::size_t length) {
        const std::string_view part = tail.substr(0, length);
        tail = trim(tail.substr(part.size()), between_parts);
        return trim(part, between_parts);
    };
    const std::string spaced = ' ' + std::string(tail);
    std::string hand(trim(take(next_part(spaced, false) - 1), ": "));
    bool names_all_rules = false;  // our own forms leave the traits out where all count
    while (!tail.empty()) {
        const std::size_t sign = tail.find_first_of(":=");
        if (tail.starts_with('(') && tail.find(')') != tail.npos) {
            read_heading(trim(take(tail.find(')') + 1), "()"), fields);
            names_all_rules = true;
        } else if (is_outcome(tail.substr(0, tail.find_first_of(between_parts)))) {
            read_value_cells(take(tail.find('(')), fields);
        } else if (sign != tail.npos) {
            const std::string_view name = trim(take(sign + 1), ":= ");
            const bool is_list = is_setting(meanings.of(name));
            fields.push_back(
                leaf(name, take(is_list ? tail.find_first_of(" \t") : next_part(tail, false))));
            names_all_rules |= is_list;
        } else {
            throw InputError(fmt::format("the position is followed by {}", quote(tail)));
        }
    }
    const auto has = [&](Meaning meaning) {
        return std::ranges::any_of(
            fields, [&](const Node& field) { return meanings.of(field.name) == meaning; });
    };
    if (names_all_rules && (has(Meaning::rules) || has(Meaning::lines)) && !has(Meaning::traits)) {
        fields.push_back(leaf("traits", to_string(TraitSet::all())));
    }
    if (comment) fields.push_back(*comment);
    for (Node& field : fields) object.items.emplace_back(std::move(field)).line = line;
    return hand;
}

}  // namespace

void read_position_row(std::string_view row, int line, const Meanings& meanings, Node& object) {
    if (row.starts_with(' ') && trim(row).size() == Square::count &&
        trim(trim(row), "0123456789abcdefABCDEF").empty()) {
        throw InputError("the blank at the start could be square a1; write . for an empty square");
    }
    row = trim(row, " \"'`");
    const std::size_t end = next_part(without_comment(row), true);
    std::string board(trim(row.substr(0, end), " ,;\"'`"));
    if (lower_case(board.substr(0, 5)) == "start")
        board.replace(0, 5, std::string(Square::count, '.'));
    if (board.size() == 19 && is_digit(board[0]) && board[1] == '_' && board[4] != '/')
        board = from_gamescrafters(board);

    std::vector<GridRow> rows = rows_in(board);
    std::string hand = take_hand(rows);
    if (rows.size() == 1 && rows[0].size() > 1 && rows[0].size() < 8 && rows[0][0].size() > 2) {
        const GridRow runs = rows[0];
        rows.clear();
        for (const std::string& run : runs) rows.push_back({run});
    }
    const std::string after_colon = read_tail(row.substr(end), line, meanings, object);
    if (!hand.empty() && !after_colon.empty()) {
        throw InputError(fmt::format("the board is followed by {}", quote(hand)));
    }
    add_grid(grid_of(std::move(rows)), hand + after_colon, line, object);
}

void read_row_tail(std::string_view tail, int line, const Meanings& meanings, Node& object) {
    const std::string hand = read_tail(tail, line, meanings, object);
    if (!hand.empty()) object.items.push_back(leaf("piece", hand, line));
}

}  // namespace quarto
