#include "readers/piece_reader.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "quarto/error.hpp"

namespace quarto {
namespace {

// In the order of the adjectives.
constexpr std::string_view ecam_letters = "ldsbcpfe";

/// Adds up a piece from the values of its traits.
struct Description {
    std::array<int, Trait::count> mentions{};
    unsigned number = 0;

    void add(std::size_t entry) {
        ++mentions.at(entry / 2 % 4);
        number |= static_cast<unsigned>(entry % 2) << (entry / 2 % 4);
    }
    [[nodiscard]] bool complete() const { return mentions == std::array{1, 1, 1, 1}; }
};

/// "two colours and no height"
std::string faults(const Description& description) {
    constexpr std::array nouns{"colour", "height", "shape", "top"};
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < nouns.size(); ++i) {
        const int count = description.mentions[i];
        if (count > 1)
            parts.push_back(fmt::format("{} {}s", count == 2 ? "two" : "many", nouns[i]));
    }
    for (std::size_t i = 0; i < nouns.size(); ++i) {
        if (description.mentions[i] == 0) parts.push_back(fmt::format("no {}", nouns[i]));
    }
    return fmt::format("{}", fmt::join(parts, " and "));
}

}  // namespace

std::optional<Piece> lettered_piece(std::string_view letters) {
    if (letters.size() != Trait::count) return std::nullopt;
    Description description;
    for (const char letter : lower_case(letters)) {
        const std::size_t entry = ecam_letters.find(letter);
        if (entry != std::string_view::npos) description.add(entry);
    }
    return description.complete() ? std::optional(Piece(description.number)) : std::nullopt;
}

bool is_adjective(std::string_view word) {
    return std::ranges::find(adjectives, lower_case(word)) != adjectives.end();
}

Piece piece_in_words(std::span<const std::string_view> words) {
    Description description;
    for (const std::string_view word : words) {
        const auto* found = std::ranges::find(adjectives, lower_case(word));
        if (found == adjectives.end()) {
            throw InputError(fmt::format(
                "{} is none of light, dark, short, tall, round, square, solid and hollow",
                quote(word)));
        }
        description.add(static_cast<std::size_t>(found - adjectives.begin()));
    }
    if (!description.complete()) {
        throw InputError(fmt::format("{} names {}", quote(fmt::format("{}", fmt::join(words, " "))),
                                     faults(description)));
    }
    return Piece(description.number);
}

Piece parse_piece(std::string_view text) {
    const auto words = split(text, " \t\r\n,-_");
    if (std::ranges::any_of(words, is_adjective)) return piece_in_words(words);
    const std::string_view word = trim(text);
    if (const auto piece = word.size() == 1 ? hex_piece(word.front()) : lettered_piece(word)) {
        return *piece;
    }
    throw InputError(fmt::format("{} is not a piece (0 to f, or four words)", quote(word)));
}

std::optional<int> number_in(std::string_view text) {
    if (text.ends_with(".0")) text.remove_suffix(1);
    if (text.ends_with('.')) text.remove_suffix(1);
    return text.size() <= 2 ? number_from<int>(text) : std::nullopt;
}

std::optional<unsigned> bits_in(std::string_view text) {
    if (text.starts_with("0b")) text.remove_prefix(2);
    if (text.size() != Trait::count || text.find_first_not_of("01") != text.npos) {
        return std::nullopt;
    }
    unsigned bits = 0;
    for (const char digit : text) bits = 2 * bits + (digit == '1' ? 1 : 0);
    return bits;
}

bool is_hex_letter(std::string_view text) {
    return text.size() == 1 && is_letter(text.front()) && hex_piece(text.front());
}

bool means_empty(std::string_view text) {
    constexpr auto words = std::to_array<std::string_view>(
        {"null", "none", "nil", "nan", "undefined", "empty", "false"});
    return text.find_first_not_of(".-_*") == std::string_view::npos || number_in(text) == -1 ||
           std::ranges::count(words, lower_case(text)) > 0;
}

std::optional<std::string> tuple_as_word(std::string_view list) {
    const auto items = split(list, " \t\r\n,()[]\"'");
    if (items.size() <= 1) return std::string(items.empty() ? "." : items.front());
    if (items.size() != Trait::count) return std::nullopt;
    if (std::ranges::all_of(items, is_adjective)) return fmt::format("{}", fmt::join(items, "-"));
    std::string bits;
    for (const std::string_view item : items) {
        if (number_in(item) == 1 || lower_case(item) == "true") bits += '1';
        if (number_in(item) == 0 || lower_case(item) == "false") bits += '0';
    }
    if (bits.size() == Trait::count) return bits;
    return std::ranges::all_of(items, means_empty) ? std::optional<std::string>(".") : std::nullopt;
}

std::optional<Piece> Counting::numbered(std::string_view text) const {
    if (const auto bits = bits_in(text)) return numbering.piece(*bits);
    if (is_hex_letter(text) && first == 0) return numbering.piece(hex_piece(text.front())->index());
    const int rank = number_in(text).value_or(-1) - first;
    if (rank < 0 || rank >= static_cast<int>(Piece::count)) return std::nullopt;
    return numbering.piece(static_cast<unsigned>(rank));
}

std::optional<Piece> Counting::read(std::string_view text) const {
    const std::string word = tuple_as_word(text).value_or(std::string(text));
    if (means_empty(word) || number_in(word) == first - 1) return std::nullopt;
    const auto piece = numbered(word);
    return piece ? *piece : parse_piece(word);
}

bool is_piece_or_empty(std::string_view text) {
    const std::string word = tuple_as_word(text).value_or(std::string(text));
    const auto parts = split(word, "-_");
    return means_empty(word) || number_in(word) == 16 || Counting().numbered(word) ||
           lettered_piece(word) ||
           (parts.size() == Trait::count && std::ranges::all_of(parts, is_adjective));
}

}  // namespace quarto
