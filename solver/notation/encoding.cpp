#include "notation/encoding.hpp"

#include <algorithm>
#include <array>

namespace quarto {
namespace {

/// No reader needs what lies beyond 16 bits, so half of a surrogate pair becomes U+FFFD.
void append_utf8(std::string& text, unsigned code) {
    if (code >= 0xd800 && code < 0xe000) code = 0xfffd;
    const auto append = [&](unsigned byte) { text += static_cast<char>(byte); };
    if (code < 0x80) return append(code);
    if (code >= 0x800) append(0xe0 | code >> 12);
    append(code < 0x800 ? 0xc0 | code >> 6 : 0x80 | (code >> 6 & 0x3f));
    append(0x80 | (code & 0x3f));
}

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

}  // namespace

void Decoder::decode(std::string_view bytes, bool last, std::string& text) {
    pending_ += bytes;
    if (encoding_ == Encoding::undecided) {
        if (!last && (pending_.size() < 2 || pending_ == utf8_mark.substr(0, 2))) return;
        decide();
    }
    if (encoding_ != Encoding::bytes) {
        decode_utf16(text);
        if (!last) return;
    }
    text += pending_;
    pending_.clear();
}

void Decoder::decide() {
    const std::string_view start = std::string_view(pending_).substr(0, 2);
    encoding_ = Encoding::bytes;
    if (start == "\xff\xfe" || start == "\xfe\xff") {
        encoding_ = start[0] == '\xff' ? Encoding::utf16_little : Encoding::utf16_big;
        pending_.erase(0, 2);
    } else if (start.size() == 2 && (start[0] == 0) != (start[1] == 0)) {
        encoding_ = start[1] == 0 ? Encoding::utf16_little : Encoding::utf16_big;
    } else if (pending_.starts_with(utf8_mark)) {
        pending_.erase(0, utf8_mark.size());
    }
}

void Decoder::decode_utf16(std::string& text) {
    const std::size_t high = encoding_ == Encoding::utf16_big ? 0 : 1;
    const auto byte = [&](std::size_t i) -> unsigned {
        return static_cast<unsigned char>(pending_[i]);
    };
    std::size_t at = 0;
    for (; at + 2 <= pending_.size(); at += 2) {
        append_utf8(text, byte(at + high) << 8 | byte(at + 1 - high));
    }
    pending_.erase(0, at);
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
        result += found == replacements.end() ? character : found->plain;
    }
    return result;
}

}  // namespace quarto
