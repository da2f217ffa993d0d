#include "readers/encoding.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "platform/utf16.hpp"

namespace quarto {
namespace {

struct Replacement {
    std::string_view fancy;
    std::string_view plain;
};

constexpr auto replacements = std::to_array<Replacement>(
    {{"\u201c", "\""}, {"\u201d", "\""}, {"\u201e", "\""}, {"\u00ab", "\""},  {"\u00bb", "\""},
     {"\u2018", "'"},  {"\u2019", "'"},  {"\u201a", "'"},  {"\u2026", "..."}, {"\u00b7", "."},
     {"\u2010", "-"},  {"\u2011", "-"},  {"\u2013", "-"},  {"\u2014", "-"},   {"\u2212", "-"},
     {"\u00a0", " "},  {"\u2009", " "},  {"\u202f", " "},  {"\u3000", " "},   {"\u200b", ""},
     {"\u200e", ""},   {"\u2060", ""},   {utf8_mark, ""},  {"\x1a", ""},      {"\x85", "..."},
     {"\x91", "'"},    {"\x92", "'"},    {"\x93", "\""},   {"\x94", "\""},    {"\x96", "-"},
     {"\xa0", " "}});

/// What stands in ASCII for a character that draws a box. Empty for any other.
std::string_view unboxed(std::string_view character) {
    if (character.size() != 3 || character < "\u2500" || character > "\u257f") return "";
    if (character == "\u2502" || character == "\u2503" || character == "\u2551") return "|";
    return character == "\u2500" || character == "\u2501" || character == "\u2550" ? "-" : "+";
}

}  // namespace

void Decoder::decode(std::string_view bytes, bool last, std::string& text) {
    pending_ += bytes;
    if (!decided_) {
        if (!last && (pending_.size() < 2 || pending_ == utf8_mark.substr(0, 2))) return;
        decide();
    }
    if (utf16_) move_utf16(*utf16_, pending_, text);
    if (!utf16_ || last) text += std::exchange(pending_, "");
}

void Decoder::decide() {
    decided_ = true;
    const std::string_view start = std::string_view(pending_).substr(0, 2);
    if (start == "\xff\xfe" || start == "\xfe\xff") {
        utf16_ = start[0] == '\xff' ? std::endian::little : std::endian::big;
        pending_.erase(0, 2);
    } else if (start.size() == 2 && (start[0] == 0) != (start[1] == 0)) {
        utf16_ = start[1] == 0 ? std::endian::little : std::endian::big;
    } else if (pending_.starts_with(utf8_mark)) {
        pending_.erase(0, utf8_mark.size());
    }
}

std::string decoded(std::string_view bytes) {
    std::string text;
    Decoder().decode(bytes, true, text);
    return text;
}

std::string_view take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const std::size_t length = lead < 0xc2 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    const auto continues = [](char c) { return (c & 0xc0) == 0x80; };
    const bool whole =
        length <= text.size() && std::ranges::all_of(text.substr(1, length - 1), continues);
    const std::string_view character = text.substr(0, whole ? length : 1);
    text.remove_prefix(character.size());
    return character;
}

std::string plain(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const std::string_view character = take_character(text);
        const bool ordinary = character.front() >= ' ' && character.front() <= '~';
        const auto* found = ordinary
                                ? replacements.end()
                                : std::ranges::find(replacements, character, &Replacement::fancy);
        const std::string_view box = unboxed(character);
        result += found != replacements.end() ? found->plain : box.empty() ? character : box;
    }
    return result;
}

}  // namespace quarto
