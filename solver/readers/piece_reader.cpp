#include "readers/piece_reader.hpp"

#include <fmt/format.h>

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

}  // namespace quarto
