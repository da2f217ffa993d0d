#include "readers/position_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "base/text.hpp"
#include "readers/columns.hpp"
#include "readers/encoding.hpp"
#include "readers/json_reader.hpp"
#include "readers/labels.hpp"
#include "readers/limits.hpp"
#include "readers/move_reader.hpp"
#include "readers/piece_reader.hpp"
#include "readers/record.hpp"
#include "readers/remarks.hpp"

namespace quarto {
namespace {

/// Where a comment starts after other text. A # among squares may mark an empty one instead.
std::size_t start_of_comment(std::string_view line) {
    const std::size_t at = line.find(" # ");
    const std::string_view words = at == line.npos ? "" : line.substr(at + 3);
    const bool is_prose = words.size() > 2 && is_letter(words[0]) && is_letter(words[1]);
    return is_prose && line.find_first_of("\"'{") == line.npos ? at : line.size();
}

/// Without comments, which become fields, and enclosing quotes. Tabs stay: they may set blank
/// squares apart.
std::string unwrapped(std::string_view text, Fields& comments) {
    std::string lines;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        if (trim(line).starts_with('#') || is_markup(line) || setting_in(line)) {
            comments.push_back(remark_field(plain(line)));
            continue;
        }
        const std::size_t end = start_of_comment(line);
        if (end < line.size()) comments.push_back(remark_field(plain(line.substr(end))));
        lines.append(line.substr(0, end)).append("\n");
    }
    return std::string(trim(lines, " \n\"'`"));
}

/// GamesCrafters write the turn, "_", then the squares and the piece in hand as A to P or "-".
/// The turn says nothing that the pieces do not.
std::optional<Grid> gamescrafters_grid(std::string_view text) {
    // From A on, their letters count in 1 large, 2 solid, 4 square and 8 white.
    constexpr std::string_view pieces = "9b13df578a02ce46";
    const bool has_turn = text.starts_with("1_") || text.starts_with("2_");
    if (!has_turn || text.size() != 19 || text.find_first_of("/|:,. \n") != text.npos) {
        return std::nullopt;
    }
    Grid grid{.cells = {}, .hand = {}, .compact = true};
    for (const char letter : lower_case(text.substr(2))) {
        const bool is_piece = letter >= 'a' && letter <= 'p';
        if (!is_piece && letter != '-') {
            const auto index = static_cast<unsigned>(grid.cells.size());
            throw InputError(
                fmt::format("{} {} is not a piece (A to P)", quote(text.substr(2 + index, 1)),
                            index < 16 ? "on " + to_string(Square(index)) : "in hand"));
        }
        grid.cells.emplace_back(1, is_piece ? pieces[static_cast<std::size_t>(letter - 'a')] : '-');
    }
    grid.hand = grid.cells.back();
    grid.cells.pop_back();
    return grid;
}

Fields fields_in(std::string_view text) {
    check_leading_blank(text);
    Fields comments;
    const std::string raw = unwrapped(text, comments);
    const std::string simple = unwrapped(plain(raw), comments);
    Fields fields;
    if (trim(simple, " \t\n[").starts_with('{')) {
        // JSON goes as it is if it can, since a string in it may hold curly quotes.
        fields = json_position_fields(raw.find('"') != std::string::npos ? raw : simple);
    } else if (auto own = own_output_fields(simple)) {
        fields = std::move(*own);
    } else {
        // A board copied from a program's string has its line ends spelt out.
        fields = labelled_fields(replaced(replaced(simple, "\\r", "\r"), "\\n", "\n"));
    }
    std::ranges::move(comments, std::back_inserter(fields));
    return fields;
}

std::string no_board(const Fields& fields) {
    const auto unknown = std::ranges::find(fields, Role::unknown, &Field::role);
    if (unknown == fields.end()) return "no position";
    return fmt::format(R"(no position: there is no "position" or "board", only such as {})",
                       quote(unknown->name));
}

/// A board's text may have fields of its own: a cell may hold JSON, and a label stand before it.
/// Returns the position if it comes upon one in the plain form.
std::optional<Position> unpack_board(Fields& fields) {
    constexpr int most_levels = 4;
    for (int level = 0; level < most_levels; ++level) {
        Field* board = find_field(fields, {Role::position, Role::board});
        if (board == nullptr) break;
        if (const auto position = plain_position(board->text)) return position;
        Fields inner = fields_in(board->text);
        const Field* within = find_field(inner, {Role::position, Role::board});
        if (within == nullptr) throw InputError(no_board(inner));
        const bool is_bare = inner.size() == 1 && within->name == "board" &&
                             board->text.find('{') == std::string::npos;
        board->text = within->text;
        inner.erase(inner.begin() + (within - inner.data()));
        std::ranges::move(inner, std::back_inserter(fields));
        if (is_bare) break;
    }
    return std::nullopt;
}

StatedGame read_fields(Fields& fields, const Numbering& numbering, const FromProgram& more) {
    const auto plain_board = unpack_board(fields);
    const std::string board = take_field(fields, {Role::position, Role::board});
    const std::string hand = plain(trim(take_field(fields, {Role::piece}), " \t\r\n\"'"));
    StatedGame stated;
    if (plain_board && hand.empty() && more.piece.empty()) {
        stated = stated_plainly(*plain_board, numbering);
    } else {
        const auto lettered = gamescrafters_grid(board);
        stated.start = read_grid(lettered ? *lettered : split_grid(board), hand, more, numbering,
                                 stated.notes);
    }
    take_settings(fields, stated);
    note_the_rest(fields, stated.notes, stated.start);
    return stated;
}

bool is_own_review(std::string_view text) {
    return text.find("\"turning_point\"") != text.npos && text.find("\"moves\"") != text.npos;
}

bool is_list_of_moves(std::string_view text) {
    const auto words = move_words(text);
    return words.size() > 1 && square_named(words[1]);
}

}  // namespace

StatedGame stated_plainly(const Position& position, const Numbering& numbering) {
    StatedGame stated{.start = position};
    if (!numbering.is_assumed()) stated.notes.add_plain(numbering);
    return stated;
}

StatedGame read_position(std::string_view text, const Numbering& numbering,
                         const FromProgram& more) {
    if (const auto position = more.piece.empty() ? plain_position(text) : std::nullopt) {
        return stated_plainly(*position, numbering);
    }
    if (text.size() > limits::position_bytes) {
        throw InputError(
            fmt::format("the position is longer than {} bytes", limits::position_bytes));
    }
    const std::string utf8 = decoded(text);
    if (is_own_review(utf8) && more.piece.empty()) return read_record(utf8, numbering);
    try {
        return read_position(Fields{Field("board", utf8)}, numbering, more);
    } catch (const InputError&) {
        if (is_list_of_moves(utf8)) throw Refusal({Note::Kind::moves_for_position});
        throw;
    }
}

StatedGame read_position(Fields fields, const Numbering& numbering, const FromProgram& more) {
    try {
        return read_fields(fields, numbering, more);
    } catch (const InputError& error) {
        ReaderNotes unknown;
        for (const Field* field : unused_fields(fields)) {
            if (field->role == Role::unknown) unknown.add_unused(field->name);
        }
        unknown.refuse(error.what());
    }
}

void check_leading_blank(std::string_view text) {
    if (text.find(' ') == text.npos) return;
    for (const std::string_view part : split(text, "\r\n\t,;\"'")) {
        if (part.size() != 17 || part.front() != ' ' ||
            !std::ranges::all_of(part.substr(1), [](char c) { return hex_piece(c).has_value(); })) {
            continue;
        }
        throw InputError(
            fmt::format("the blank at the start of {} could be square a1; write .{}:{} if it is, "
                        "and else leave it out",
                        quote(part), part.substr(1, 15), part.back()));
    }
}

}  // namespace quarto
