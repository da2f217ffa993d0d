#include "readers/typography.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace quarto {
namespace {

/// Each after what it stands for. The lone bytes are Excel's, in a CSV file that is not UTF-8.
constexpr auto typography = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\"", "\u201c \u201d \u201e \u00ab \u00bb \x93 \x94"},
    {"'", "\u2018 \u2019 \u201a \x91 \x92"},
    {"...", "\u2026 \x85"},
    {".", "\u00b7"},
    {"-", "\u2010 \u2011 \u2013 \u2014 \u2212 \u2500 \u2501 \u2550 \x96"},
    {"|", "\u2502 \u2503 \u2551"},
    {" ", "\u00a0 \u2009 \u202f \u3000 \xa0"},
    {"", "\u200b \u200e \u2060 \ufeff \x1a"},
});

}  // namespace

std::string_view take_plain_character(std::string_view& text) {
    std::size_t length = 1;
    const bool leads = (text[0] & 0xc0) == 0xc0;
    while (leads && length < text.size() && continues_character(text[length])) ++length;
    const std::string_view character = text.substr(0, length);
    text.remove_prefix(length);
    if (character[0] >= ' ' && character[0] <= '~') return character;
    for (const auto& [plain, fancy] : typography) {
        if (is_one_of(character, fancy)) return plain;
    }
    return character >= "\u2500" && character <= "\u257f" ? "+" : character;
}

std::string without_typography(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) plain += take_plain_character(text);
    return plain;
}

}  // namespace quarto
