#include "readers/position_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "base/text.hpp"
#include "quarto/notation.hpp"
#include "readers/columns.hpp"
#include "readers/encoding.hpp"
#include "readers/grid.hpp"
#include "readers/json_reader.hpp"
#include "readers/labels.hpp"
#include "readers/limits.hpp"
#include "readers/piece_reader.hpp"

namespace quarto {
namespace {

/// Without comment lines and enclosing quotes. Tabs stay: they may set blank squares apart.
std::string unwrapped(std::string_view text) {
    std::string lines;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        if (!trim(line).starts_with('#') && !is_markup(line)) lines.append(line).append("\n");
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
    const std::string raw = unwrapped(text);
    const std::string simple = unwrapped(plain(raw));
    if (trim(simple, " \t\n[").starts_with('{')) {
        // JSON goes as it is if it can, since a string in it may hold curly quotes.
        return json_position_fields(raw.find('"') != std::string::npos ? raw : simple);
    }
    // A board copied from a program's string has its line ends spelt out.
    return labelled_fields(replaced(replaced(simple, "\\r", "\r"), "\\n", "\n"));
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

std::optional<std::string> take_list(Fields& fields, Role role) {
    if (std::ranges::count(fields, role, &Field::role) == 0) return std::nullopt;
    const std::string text(trim(take_field(fields, {role}), " \t[]"));
    return text.empty() ? std::nullopt : std::optional(text);
}

bool names_layout(std::string_view text) {
    try {
        return parse_layout(text) != Layout::standard;
    } catch (const InputError&) {
        return false;
    }
}

/// The position, where nobody would see a note.
Position undoubted(const StatedPosition& stated) {
    if (stated.doubtful_field.empty()) return stated.position;
    throw InputError(fmt::format(
        "the field {} is not known, but could be the piece in hand or a rule; call it piece or "
        "rules, or leave it out",
        quote(stated.doubtful_field)));
}

}  // namespace

Rules StatedRules::over(const Rules& defaults) const {
    if (!lines && !traits) return defaults;
    return lines.value_or(defaults).with(traits.value_or(defaults.traits()));
}

StatedRules parse_stated_rules(const std::optional<std::string>& name,
                               const std::optional<std::string>& lines,
                               const std::optional<std::string>& traits) {
    StatedRules stated;
    if (name || lines) stated.lines = parse_rules(name, lines);
    if (traits) stated.traits = parse_traits(*traits);
    return stated;
}

StatedRules take_rules(Fields& fields) {
    return parse_stated_rules(take_list(fields, Role::rules), take_list(fields, Role::lines),
                              take_list(fields, Role::traits));
}

Rules StatedPosition::settle_rules(const StatedRules& chosen) {
    const Rules settled = chosen.over(rules.over(Rules()));
    if (rules.over(settled) != settled) {
        notes.add(fmt::format("the input names {}, but was solved as asked, under {}",
                              in_words(rules.over(settled)), in_words(settled)));
    }
    return settled;
}

std::optional<Position> plain_position(std::string_view text) {
    const bool has_hand = text.size() == 21 && text[19] == ':';
    if (text.size() != 19 && !has_hand) return std::nullopt;
    if (text[4] != '/' || text[9] != '/' || text[14] != '/') return std::nullopt;
    Position position;
    const auto free_piece = [&](char digit) {
        const auto piece = hex_piece(digit);
        return piece && position.pool().contains(*piece) ? piece : std::nullopt;
    };
    for (unsigned index = 0; index < Square::count; ++index) {
        const char cell = text[index + index / 4];
        if (cell == '.') continue;
        const auto piece = free_piece(cell);
        if (!piece) return std::nullopt;
        position = position.with(Square(index), *piece);
    }
    if (!has_hand) return position;
    const auto hand = free_piece(text[20]);
    return hand ? std::optional(position.give(*hand)) : std::nullopt;
}

StatedPosition read_stated_position(std::string_view text, const Numbering& numbering) {
    if (const auto position = plain_position(text)) return stated_plainly(*position, numbering);
    if (text.size() > limits::position_bytes) {
        throw InputError(
            fmt::format("the position is longer than {} bytes", limits::position_bytes));
    }
    return read_stated_position(Fields{Field("board", decoded(text))}, numbering);
}

StatedPosition read_stated_position(Fields fields, const Numbering& numbering) {
    const auto plain_board = unpack_board(fields);
    const std::string board = take_field(fields, {Role::position, Role::board});
    const std::string hand = plain(trim(take_field(fields, {Role::piece}), " \t\r\n\"'"));
    StatedPosition stated;
    if (hand.empty() && plain_board) {
        stated = stated_plainly(*plain_board, numbering);
    } else {
        const auto lettered = gamescrafters_grid(board);
        stated.position =
            read_grid(lettered ? *lettered : split_grid(board), hand, numbering, stated.notes);
    }
    stated.rules = take_rules(fields);

    // In our own JSON, distance 0 is a line still to be called, whatever others have lapsed.
    const std::string lapsed = take_field(fields, {Role::lapsed});
    const bool callable = lapsed == "true" && take_field(fields, {Role::distance}) == "0";
    if (!lapsed.empty() && parse_yes("lapsed", lapsed) && !callable) {
        stated.position = stated.position.lapsed();
    }
    for (const Field* field : unused_fields(fields)) {
        stated.notes.add_unused(field->name);
        if (could_matter(field->text, stated.position)) stated.doubtful_field = field->name;
    }
    return stated;
}

bool could_matter(std::string_view value, const Position& position) {
    const std::string word = lower_case(tuple_as_word(value).value_or(std::string(value)));
    if (word == "true" || word == "yes") return true;
    if (means_empty(word)) return false;
    if (is_piece_or_empty(word)) return !position.hand() && !position.is_full();
    return word.size() > 4 && is_letter(word.front()) && names_layout(word);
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

Position parse_position(std::string_view text) { return undoubted(read_stated_position(text)); }

Position parse_position(std::string_view text, const Rules& rules) {
    const StatedPosition stated = read_stated_position(text);
    if (stated.rules.over(rules) != rules) {
        throw InputError(fmt::format("the position names {}, not {}",
                                     in_words(stated.rules.over(rules)), in_words(rules)));
    }
    return undoubted(stated);
}

}  // namespace quarto
