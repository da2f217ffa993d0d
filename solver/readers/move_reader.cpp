#include "readers/move_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "quarto/notation.hpp"
#include "readers/columns.hpp"
#include "readers/encoding.hpp"

namespace quarto {
namespace {

using Words = std::span<const std::string_view>;

/// The length of the "1.", "1..." or "1)" that the word starts with, or 0.
std::size_t number_length(std::string_view word) {
    const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
    const std::size_t end = std::min(word.find_first_not_of(".)", digits), word.size());
    return digits > 0 && end > digits ? end : 0;
}

bool is_move_number(std::string_view word) { return number_length(word) > 0; }

/// A hyphen joins words, as in dark-tall or b-c4; in -1 or 1-0 it does not.
std::size_t find_joiner(std::string_view word) {
    for (std::size_t i = 1; i + 1 < word.size(); ++i) {
        const bool joins = word[i] == '-' || word[i] == '_';
        if (joins && (is_letter(word[i - 1]) || is_letter(word[i + 1]))) return i;
    }
    return std::string_view::npos;
}

void add_words(std::string_view run, std::vector<std::string_view>& words) {
    if (const std::size_t length = number_length(run); length > 0) {
        words.push_back(run.substr(0, length));
        run.remove_prefix(length);
    }
    for (std::size_t at = 0; (at = find_joiner(run)) != std::string_view::npos;) {
        words.push_back(run.substr(0, at));
        run.remove_prefix(at + 1);
    }
    const std::string_view bare = run.substr(0, run.find_last_not_of("!?.") + 1);
    if (!run.empty()) words.push_back(bare.empty() ? run : bare);
}

/// Takes one move's words off the list.
Move take_move(Words& words, const std::optional<Counting>& counting) {
    const std::string_view word = words.front();
    std::size_t count = 1;
    const bool in_words = is_adjective(word);
    while (in_words && count < std::min<std::size_t>(4, words.size()) &&
           is_letter(words[count][0]) && words[count].size() > 2) {
        ++count;
    }
    const Words taken = words.first(count);
    words = words.subspan(count);

    if (in_words) return Move::give(piece_in_words(taken));
    if (lower_case(word) == "quarto") return Move::call();
    if (lower_case(word) == "pass") return Move::pass();
    if (const auto square = square_named(word)) return Move::place(*square);
    if (const auto piece = counting ? counting->numbered(word) : std::nullopt) {
        return Move::give(*piece);
    }
    if (const auto piece = word.size() == 1 ? hex_piece(word.front()) : lettered_piece(word)) {
        return Move::give(*piece);
    }
    throw InputError(
        fmt::format("{} is not a piece (0 to f), a square (a1 to d4) or quarto", quote(word)));
}

}  // namespace

std::optional<Square> square_named(std::string_view word) {
    if (word.size() != 2) return std::nullopt;
    const auto column = static_cast<unsigned>((word[0] | 0x20) - 'a');
    const auto row = static_cast<unsigned>(word[1] - '1');
    return column < 4 && row < 4 ? std::optional(Square(4 * row + column)) : std::nullopt;
}

std::vector<std::string_view> move_words(std::string_view text) {
    std::vector<std::string_view> words;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        for (const auto run : split(without_comment(line), " \t,:;|\"'`[]")) {
            add_words(run, words);
        }
    }
    return words;
}

std::optional<int> move_number(std::string_view word) {
    return is_move_number(word) ? number_from<int>(trim(word, ".)")) : std::nullopt;
}

void read_moves(std::string_view text, const std::function<void(Move)>& take,
                const std::optional<Counting>& counting) {
    const std::string simple = plain(text);
    const std::vector<std::string_view> all = move_words(simple);
    for (Words words = all; !words.empty();) {
        if (!is_move_number(words.front())) {
            take(take_move(words, counting));
        } else if (words.size() > 1 || all.size() == 1 || is_move_number(all.front())) {
            words = words.subspan(1);
        } else {
            throw InputError(fmt::format("{} could be a move number or a piece; drop the full stop",
                                         quote(words.front())));
        }
    }
}

Move parse_move(std::string_view text) {
    std::vector<Move> moves;
    read_moves(text, [&](Move move) { moves.push_back(move); });
    if (moves.size() == 1) return moves.front();
    throw InputError(
        fmt::format("{} is not one piece (0 to f), square (a1 to d4) or quarto", quote(text)));
}

}  // namespace quarto
