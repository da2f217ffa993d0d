#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

#include "quarto/error.hpp"

namespace quarto {

namespace {

/// The bytes of the first character, if that is a visible one in UTF-8; else 0.
std::size_t visible_length(std::string_view text) {
    // UTF-8 sorts as its characters do. The gaps are controls, surrogates and invisible marks.
    constexpr auto visible = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{" ", "~"},
         {"\u00a1", "\u07ff"},
         {"\u0800", "\u1fff"},
         {"\u2010", "\u2027"},
         {"\u2030", "\u205e"},
         {"\u2070", "\ud7ff"},
         {"\ue000", "\ufefe"},
         {"\uff00", "\uffef"},
         {"\U00010000", "\U0003ffff"}});
    for (const auto& [least, most] : visible) {
        const std::string_view character = text.substr(0, least.size());
        if (character.size() == least.size() && least <= character && character <= most &&
            std::ranges::all_of(character.substr(1), continues_character)) {
            return character.size();
        }
    }
    return 0;
}

std::string escape(char byte) {
    return byte == '\t' ? "\\t" : fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
}

/// Escapes all that is not visible, but for the `kept` characters.
std::string escaped(std::string_view text, std::string_view kept) {
    std::string result;
    while (!text.empty()) {
        const bool is_kept = kept.find(text.front()) != std::string_view::npos;
        const std::size_t length = is_kept ? 1 : visible_length(text);
        result += length > 0 ? std::string(text.substr(0, length)) : escape(text.front());
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return result;
}

}  // namespace

bool is_one_of(std::string_view word, std::string_view list) {
    while (!list.empty()) {
        const std::string_view first = list.substr(0, list.find(' '));
        if (first == word) return true;
        list.remove_prefix(std::min(first.size() + 1, list.size()));
    }
    return false;
}

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& c : result) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return result;
}

std::string_view trim(std::string_view text, std::string_view characters) {
    while (!text.empty() && is_among(text.front(), characters)) text.remove_prefix(1);
    while (!text.empty() && is_among(text.back(), characters)) text.remove_suffix(1);
    return text;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    return line;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> words;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find_first_of(separators), text.size());
        if (length > 0) words.push_back(text.substr(0, length));
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    return words;
}

std::string listed(const std::vector<std::string>& items, std::string_view last) {
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) text += i + 1 == items.size() ? fmt::format(" {} ", last) : ", ";
        text += items[i];
    }
    return text;
}

std::uint64_t parse_number(std::string_view what, std::string_view text, std::uint64_t least,
                           std::uint64_t most) {
    const auto number = number_from<std::uint64_t>(text);
    if (!number || *number < least || *number > most) {
        throw InputError(fmt::format("{} takes a whole number from {} to {}, not {}", what, least,
                                     most, quote(text)));
    }
    return *number;
}

std::string printable(std::string_view text) { return escaped(text, ""); }

bool is_utf8(std::string_view text) {
    int awaited = 0;
    for (const char byte : text) {
        if (continues_character(byte) != (awaited > 0)) return false;
        const int ones = std::countl_one(static_cast<unsigned char>(byte));
        if (ones > 4) return false;
        awaited = awaited > 0 ? awaited - 1 : std::max(ones - 1, 0);
    }
    return awaited == 0;
}

std::string_view shortened(std::string_view text, std::size_t most) {
    const std::size_t least = most - std::min<std::size_t>(most, 3);
    while (most > least && most < text.size() && continues_character(text[most])) --most;
    return text.substr(0, most);
}

std::string quote(std::string_view text, std::string_view kept) {
    constexpr std::size_t longest = 120;
    return fmt::format("'{}'{}", escaped(shortened(text, longest), kept),
                       text.size() > longest ? "..." : "");
}

}  // namespace quarto
