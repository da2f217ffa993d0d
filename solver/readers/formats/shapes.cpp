#include "readers/formats/shapes.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "readers/fields/written_piece.hpp"
#include "readers/formats/literal.hpp"

namespace quarto {
namespace {

bool is_empty_mark(char c) { return c == '.' || c == '-' || c == '_' || c == '*'; }
bool is_sign(char c) { return hex_piece(c) || is_empty_mark(c); }

std::string_view first_word(std::string_view text) {
    return text.substr(0, text.find_first_of(" \t:,;'\"`"));
}

/// Signs, with perhaps one too few, one too many or a wrong one.
bool is_damaged_run(std::string_view text) {
    const auto count = [&](auto is) { return std::ranges::count_if(text, is); };
    const auto signs = count(is_sign), marks = count(is_empty_mark);
    const auto slashes = count([](char c) { return c == '/'; });
    const auto others =
        std::ssize(text) - signs - count([](char c) { return c == '/' || c == ' ' || c == '|'; });
    const bool has_neighbours = std::ranges::adjacent_find(text, [](char a, char b) {
                                    return a == b && is_empty_mark(a);
                                }) != text.end();
    const bool has_dots = marks > 1 && text.find('-') == text.npos;
    return signs >= 14 && signs <= 18 && others <= 1 &&
           (has_neighbours || has_dots || (slashes > 1 && text.find(' ') == text.npos));
}

/// "9 -1 -1 ...", of which a cell or two may be wrong or lost.
bool is_cell_list(std::string_view text) {
    const std::vector<std::string_view> words =
        split(text.substr(0, text.find(':')), " \t\r\n,;/|");
    if (words.size() < 7 || words.size() > 64) return false;
    const auto cells =
        std::ranges::count_if(words, [](std::string_view word) { return is_cell(word); });
    const auto pieces = std::ranges::count_if(words, is_piece);
    if (std::ranges::any_of(words, is_square) && cells == pieces) return false;
    return words.size() >= 12 ? cells + 2 >= std::ssize(words)
                              : cells == std::ssize(words) && pieces < cells;
}

/// Brackets with many values in them, as against "[draft]".
bool is_bracketed_board(std::string_view text) {
    return starts_literal(text) && split(text.substr(0, 200), " \n,:[]{}").size() >= 12;
}

/// "3." or "#3" before a position.
bool is_bullet(std::string_view word) {
    return word == "-" || word == "*" || word.starts_with('#') || word.ends_with(':') ||
           move_number_in(word);
}

/// The length of the "1.", "1..." or "1)" that the word starts with, or 0. "8.0" is a number.
std::size_t number_length(std::string_view word) {
    const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
    const std::size_t end = std::min(word.find_first_not_of(".)", digits), word.size());
    const bool is_decimal = end < word.size() && whole_number(word);
    return digits > 0 && end > digits && !is_decimal ? end : 0;
}

/// Splits "b-c4", "b->c4" and "b@c4", but not "dark-tall" or "1-0".
void add_joined(std::string_view word, std::vector<std::string>& words) {
    const std::size_t joint = word.size() < 3 ? word.npos : word.find_last_of("->@");
    if (joint != word.npos && joint + 3 == word.size() && square_named(word.substr(joint + 1))) {
        if (const std::string_view piece = trim(word.substr(0, joint), "->"); !piece.empty())
            words.emplace_back(piece);
        word.remove_prefix(joint + 1);
    }
    if (!word.empty() && word != "-" && word != "->" && word != "@") words.emplace_back(word);
}

/// A word that could only be a move, or a slip for one.
bool is_move_like(std::string_view word) {
    if (plain_move(word) || is_piece(word) || move_number_in(word)) return true;
    if (word.size() <= 2) return !is_one_of(lower_case(word), "v vs in on to at of");
    const auto letters = std::ranges::count_if(word, [](char c) {
        return std::string_view("LDSBCPFE").find(c) != std::string_view::npos;
    });
    const bool ends_in_square = square_named(word.substr(word.size() - 2)).has_value();
    return word.size() <= 5 && (ends_in_square || (word.size() == 4 && letters == 3) ||
                                square_named(word.substr(0, 2)));
}

}  // namespace

bool is_run(std::string_view word) {
    return word.size() == 4 && std::ranges::all_of(word, is_sign);
}

bool is_whole_run(std::string_view word) {
    return (word.size() == 16 || word.size() == 17) && std::ranges::all_of(word, is_sign);
}

bool is_cell(std::string_view text) { return written_piece(text).has_value(); }
bool is_cell(const Node& node) { return is_cell(piece_text(node)); }

std::size_t spelled_length(std::string_view text) {
    const std::string_view word = first_word(text);
    const auto has = [&](std::string_view part) { return word.find(part) != word.npos; };
    const bool is_gamescrafters =
        word.size() >= 16 && is_digit(word[0]) && word[1] == '_' && word.size() <= 20;
    const bool has_rows = std::ranges::count(word, '/') >= 3 || has("./") || has("/.");
    const bool is_address = text.substr(word.size()).starts_with("://") || word.starts_with("//") ||
                            word.starts_with("./") || word.starts_with("../") || word.size() > 32;
    if (is_gamescrafters || (has_rows && !is_address) ||
        (is_whole_run(word) && !whole_number(word.substr(0, 9))))
        return word.size();
    const auto is_gap = [&](std::size_t at) { return text[at] == ' ' || text[at] == '|'; };
    if (text.size() >= 19 && is_gap(4) && is_gap(9) && is_gap(14) &&
        first_word(text.substr(15)).size() == 4 &&
        std::ranges::all_of(std::array{0U, 5U, 10U, 15U},
                            [&](unsigned at) { return is_run(text.substr(at, 4)); }))
        return 19;
    return is_damaged_run(word) ? word.size() : 0;
}

std::optional<std::size_t> board_start(std::string_view text) {
    constexpr std::size_t longest_prefix = 200;
    bool after_bullets = true;
    for (std::size_t at = 0; at < std::min(text.size(), longest_prefix); ++at) {
        if (std::string_view(" \t,;'\"`").find(text[at]) != text.npos) continue;
        const std::string_view rest = text.substr(at), word = first_word(rest);
        const std::string_view after = trim(rest.substr(word.size()), " '\"`");
        const bool is_start =
            lower_case(word) == "start" && after != ":" && is_cell(trim(after, ": "));
        const bool is_bulleted =
            is_bullet(rest.substr(0, rest.find(' '))) && rest.find(' ') != rest.npos;
        if (spelled_length(rest) > 0 || is_bracketed_board(rest)) return at;
        const bool is_damaged = !is_bulleted && is_damaged_run(rest.substr(0, rest.find(':'))) &&
                                !looks_like_moves(rest);
        if (after_bullets && (is_start || is_damaged)) return at;
        if (after_bullets && is_cell_list(rest) && (!is_bulleted || split(rest, " ,").size() != 17))
            return at;
        after_bullets = after_bullets && is_bulleted;
        at += word.size();
    }
    return std::nullopt;
}

bool holds_board(const Node& node) {
    if (node.is_leaf()) return holds_board(node.text);
    const auto all = [&](auto holds) {
        return !node.items.empty() && std::ranges::all_of(node.items, holds);
    };
    if (node.is_object())
        return all([](const Node& item) { return square_named(item.name).has_value(); });
    const auto is_row = [](const Node& item) {
        return item.is_list() ? item.items.size() > 2 : is_run(item.text);
    };
    const auto cells =
        std::ranges::count_if(node.items, [](const Node& item) { return is_cell(item); });
    return (node.items.size() >= 3 && node.items.size() <= 5 && all(is_row) &&
            node.items[0].items.size() < 12) ||
           cells >= 12;
}

std::vector<std::string> move_words(std::string_view text) {
    std::vector<std::string> words;
    unsigned adjectives_said = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t bracket = text[at] == '(' ? text.find(')', at) : text.npos;
        const std::size_t end = bracket != text.npos
                                    ? bracket + 1
                                    : std::min(text.find_first_of(" \t\r\n,;:|", at), text.size());
        std::string_view word = text.substr(at, end - at);
        at = bracket != text.npos ? bracket : end;
        if (word.empty()) continue;
        word = trim(word, "\"'`");
        if (const std::size_t length = number_length(word)) {
            words.emplace_back(word.substr(0, length));
            word.remove_prefix(length);
        }
        while (word.size() > 1 && (word.ends_with('!') || word.ends_with('?')))
            word.remove_suffix(1);
        adjectives_said = is_adjective(word) ? adjectives_said % Trait::count + 1 : 0;
        if (adjectives_said > 1) {
            words.back().append(" ").append(word);
        } else {
            add_joined(word, words);
        }
    }
    return words;
}

std::optional<int> move_number_in(std::string_view word) {
    return number_length(word) == word.size() ? number_from<int>(trim(word, ".)")) : std::nullopt;
}

bool names_square(std::string_view text) {
    return std::ranges::any_of(move_words(text), is_square);
}

bool looks_like_moves(std::string_view text) {
    const std::vector<std::string> words = move_words(text);
    const auto is_turn = [](const std::string& piece, const std::string& square) {
        return is_piece(piece) && square_named(square);
    };
    const auto is_sure = [](const std::string& word) {
        return is_piece(word) || (word.size() >= 2 && square_named(word.substr(word.size() - 2)));
    };
    return std::ranges::adjacent_find(words, is_turn) != words.end() ||
           (std::ranges::any_of(words, is_sure) && std::ranges::all_of(words, is_move_like));
}

bool is_fragment(std::string_view text) {
    const std::vector<std::string_view> words = split(text, " \t,;|\"");
    const auto is_like_run = [](std::string_view word) {
        return word.size() <= 5 && std::ranges::count_if(word, is_sign) + 1 >= std::ssize(word) &&
               word.find_first_of(".*_") != word.npos;
    };
    const auto is_telling = [&](std::string_view word) {
        return is_cell(word) || is_like_run(word);
    };
    return std::ranges::any_of(words, is_telling) &&
           std::ranges::all_of(words, [&](std::string_view word) {
               return is_telling(word) || is_move_like(word);
           });
}

}  // namespace quarto
