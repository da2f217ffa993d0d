#include "readers/formats/typography.hpp"

#include <array>

#include "base/text.hpp"

namespace quarto {
namespace {

constexpr std::string_view apostrophe = "\u2019";

/// Each after what it stands for.
constexpr auto typography = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"'", "\u201c \u201d \u201e \u00ab \u00bb \u2018 \u2019 \u201a"},
    {"...", "\u2026"},
    {"x", "\u00d7"},
    {".", "\u00b7"},
    {"-", "\u2010 \u2011 \u2013 \u2014 \u2212 \u2500 \u2501 \u2550 \u2022"},
    {"|", "\u2502 \u2503 \u2551"},
    {" ", "\u00a0 \u2009 \u202f \u3000"},
    {"", "\u200b \u200e \u2060 \ufeff \x1a"},
});

std::string_view plain_form(std::string_view character) {
    if (character[0] >= ' ' && character[0] <= '~') return character;
    for (const auto& [plain, fancy] : typography) {
        if (is_one_of(character, fancy)) return plain;
    }
    return character >= "\u2500" && character <= "\u257f" ? "+" : character;
}

}  // namespace

std::string without_typography(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        std::size_t length = 1;
        const bool leads = (text[0] & 0xc0) == 0xc0;
        while (leads && length < text.size() && continues_character(text[length])) ++length;
        const std::string_view character = text.substr(0, length);
        text.remove_prefix(length);
        const bool is_within_word = character == apostrophe && !plain.empty() &&
                                    is_letter(plain.back()) && !text.empty() && is_letter(text[0]);
        plain += is_within_word ? character : plain_form(character);
    }
    return plain;
}

}  // namespace quarto
