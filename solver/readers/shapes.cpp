#include "readers/shapes.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "readers/table.hpp"
#include "readers/typography.hpp"
#include "readers/written_piece.hpp"

namespace quarto {
namespace {

constexpr std::string_view padding = " \t\r\n\"',;";
constexpr std::string_view run_characters = "0123456789abcdefABCDEF.-_";

bool is_spreadsheet_error(std::string_view text) {
    return is_one_of(text.substr(0, text.find_first_of(padding)),
                     "#N/A #REF! #VALUE! #NAME? #DIV/0! #NUM! #NULL!");
}

bool is_key(std::string_view key) {
    const auto fits = [](char c) {
        return is_word_character(c) || std::string_view(" _-.").find(c) != std::string_view::npos;
    };
    return !key.empty() && key.size() <= 40 && is_word_character(key[0]) && !is_digit(key[0]) &&
           std::ranges::all_of(key, fits) && key.find("..") == key.npos;
}

/// A name may hold a #.
Node labelled(std::string_view key, std::string_view value, const Meanings& meanings) {
    if (meanings.of(key) == Meaning::forfeit) return leaf(key, trim(value));
    if (is_player(meanings.of(key))) return leaf(key, trim(value, " \t\",;"));
    return leaf(key, trim(without_comment(without_typography(value)), padding));
}

/// The length of the "1.", "1..." or "1)" that the word starts with, or 0.
std::size_t number_length(std::string_view word) {
    const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
    const std::size_t end = std::min(word.find_first_not_of(".)", digits), word.size());
    return digits > 0 && end > digits && !word.ends_with(".0") ? end : 0;
}

/// A hyphen joins words, as in dark-tall or b-c4; in -1 or 1-0 it does not.
std::size_t joiner_in(std::string_view word) {
    for (std::size_t i = 1; i + 1 < word.size(); ++i) {
        const bool joins = word[i] == '-' || word[i] == '_';
        if (joins && (is_letter(word[i - 1]) || is_letter(word[i + 1]))) return i;
    }
    return word.size();
}

int squares_in_word(std::string_view word) {
    const auto count = [&](std::string_view characters) {
        return static_cast<int>(std::ranges::count_if(
            word, [&](char c) { return characters.find(c) != characters.npos; }));
    };
    const int size = static_cast<int>(word.size());
    const int squares = count(run_characters);
    if (count("/") >= 2 && squares >= 12 && size - squares - count("/") <= 4) return squares;
    if (size == 19 && is_digit(word[0]) && word[1] == '_') return 16;  // GamesCrafters'
    if (squares == size && (size == 4 || size >= 14)) return size;
    if (count("/") > 0 && squares + count("/") == size) return squares;
    return written_piece(word) || (size == 1 && !is_digit(word[0])) ? 1 : 0;
}

}  // namespace

bool is_filler(std::string_view row) {
    return trim(row, " \t,;\"").empty() || trim(row).starts_with("```");
}

bool is_comment(std::string_view row) {
    row = trim(row, " \t\"");
    return (row.starts_with('#') && !is_spreadsheet_error(row)) || row.starts_with("//");
}

std::string_view without_comment(std::string_view row) {
    std::size_t at = row.find('#');
    while (at != row.npos && is_spreadsheet_error(row.substr(at, 8))) at = row.find('#', at + 1);
    return row.substr(0, std::min(at, row.find(" // ")));
}

std::optional<Node> comment_field(std::string_view comment, const Meanings& meanings) {
    const std::size_t sign = comment.find_first_of(":=");
    const std::string before = without_typography(comment.substr(0, sign));
    const std::string_view key = trim(before, " \t#/*\"");
    if (sign == comment.npos || !is_key(key)) return std::nullopt;
    return labelled(key, comment.substr(sign + 1), meanings);
}

std::optional<Node> label_in(std::string_view row, const Meanings& meanings) {
    if (const std::size_t sign = row.find_first_of(":="); sign != row.npos) {
        const std::string_view key = trim(row.substr(0, sign), " \t\"");
        const std::string_view value = row.substr(sign + 1);
        // A colon also stands between moves, and before the piece in hand.
        const bool is_notation = written_piece(key) || names_square(key) ||
                                 leading_squares(key) == 4 ||
                                 (is_board_shaped(key) && !is_board_shaped(value));
        if (is_key(key) &&
            (row[sign] == '=' ? !is_board_shaped(key) || key.size() == 5 : !is_notation)) {
            return labelled(key, value, meanings);
        }
    }
    for (const char delimiter : std::string_view("\t;,")) {
        std::vector<std::string> cells = cells_of(row, delimiter);
        std::erase(cells, "");
        if (cells.size() == 2 && is_key(cells[0]) && is_prose(cells[0]) &&
            !is_board_shaped(cells[0]))
            return labelled(cells[0], cells[1], meanings);
    }
    return std::nullopt;
}

bool is_prose_word(std::string_view word) {
    const auto letters =
        std::ranges::count_if(word, [](char c) { return is_word_character(c) && !is_digit(c); });
    return word.size() > 2 && letters > 1 && !is_run(word) && !is_adjective(word) &&
           !written_piece(word) && !plain_move(word);
}

bool is_prose(std::string_view row) {
    return std::ranges::any_of(move_words(row), is_prose_word) && !names_square(row);
}

bool is_run(std::string_view word) { return word.size() > 1 && trim(word, run_characters).empty(); }

int leading_squares(std::string_view text) {
    constexpr std::size_t enough = 1000;
    const auto words = split(text.substr(0, enough), " \t\r\n,;:|\"'`[]");
    if (!words.empty() && lower_case(words[0]) == "start") {
        const bool is_title = words.size() > 1 && is_prose_word(words[1]) &&
                              !is_outcome(words[1]) && text.find_first_of("=(") == text.npos;
        return is_title ? 0 : 16;
    }
    int squares = 0;
    for (const std::string_view word : words) {
        const int more = squares_in_word(word);
        if (more == 0 && (!whole_number(word) || squares == 0)) break;
        squares += std::max(more, 1);
    }
    return squares;
}

bool is_outcome(std::string_view word) {
    return is_one_of(lower_case(word), "win draw loss unknown");
}

std::vector<std::string> move_words(std::string_view text) {
    constexpr std::size_t most = 300;
    std::vector<std::string> words;
    std::size_t traits_said = 0;  // in the last word
    const auto add = [&](std::string_view word) {
        const bool goes_on = is_adjective(word) && traits_said % Trait::count != 0;
        traits_said = is_adjective(word) ? traits_said + 1 : 0;
        (goes_on ? words.back() += ' ' : words.emplace_back()) += word;
    };
    while (!text.empty()) {
        for (std::string_view run : split(without_comment(take_line(text)), " \t,:;|\"'`[]")) {
            while (!run.empty() && words.size() < most) {
                const std::size_t number = number_length(run);
                const std::string_view word = run.substr(0, number > 0 ? number : joiner_in(run));
                const std::string_view bare = word.substr(0, word.find_last_not_of("!?.") + 1);
                if (!trim(word, "!?").empty()) add(number > 0 || bare.empty() ? word : bare);
                run.remove_prefix(std::min(word.size() + (number > 0 ? 0 : 1), run.size()));
            }
        }
    }
    return words;
}

std::optional<int> move_number(std::string_view word) {
    return number_length(word) > 0 ? number_from<int>(trim(word, ".)")) : std::nullopt;
}

bool names_square(std::string_view text) {
    return std::ranges::any_of(
        move_words(text), [](const std::string& word) { return square_named(word).has_value(); });
}

}  // namespace quarto
