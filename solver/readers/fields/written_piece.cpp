#include "readers/fields/written_piece.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "game/plain.hpp"
#include "game/words.hpp"
#include "readers/fields/meanings.hpp"

namespace quarto {
namespace {

using PieceKind = WrittenPiece::Kind;

/// Adds a piece up from the values of its traits, in the order of `adjectives`.
struct Description {
    std::array<int, Trait::count> mentions{};
    unsigned number = 0;

    void add(std::size_t entry) {
        ++mentions.at(entry / 2 % 4);
        number |= static_cast<unsigned>(entry % 2) << (entry / 2 % 4);
    }
    [[nodiscard]] std::optional<Piece> piece() const {
        return mentions == std::array{1, 1, 1, 1} ? std::optional(Piece(number)) : std::nullopt;
    }
    /// "two colours and no height"
    [[nodiscard]] std::string faults() const {
        constexpr std::array nouns{"colour", "height", "shape", "top"};
        std::vector<std::string> parts;
        for (std::size_t i = 0; i < nouns.size(); ++i) {
            if (mentions[i] > 1) parts.insert(parts.begin(), fmt::format("two {}s", nouns[i]));
            if (mentions[i] == 0) parts.push_back(fmt::format("no {}", nouns[i]));
        }
        return listed(parts, "and");
    }
};

std::size_t adjective_index(std::string_view word) {
    return static_cast<std::size_t>(std::ranges::find(adjectives, lower_case(word)) -
                                    adjectives.begin());
}

std::vector<std::string_view> parts_of(std::string_view text) {
    return split(text, " \t\r\n,-_()[]\"'");
}

/// Empty unless all the words are adjectives.
std::optional<Description> described(std::string_view text) {
    Description description;
    for (const std::string_view word : parts_of(text)) {
        if (!is_adjective(word)) return std::nullopt;
        description.add(adjective_index(word));
    }
    return description;
}

/// One letter of each pair, in any order: Light/Dark, Small/Big, Cylinder/Prism, Full/Empty.
std::optional<Piece> lettered(std::string_view text) {
    Description description;
    for (const char letter : text.size() == Trait::count ? lower_case(text) : "") {
        const std::size_t entry = std::string_view("ldsbcpfe").find(letter);
        if (entry != std::string_view::npos) description.add(entry);
    }
    return description.piece();
}

/// "1011", "0b1011" or "(1, 0, 1, 1)"
std::optional<int> bits_in(std::string_view text) {
    std::string digits(text.starts_with("0b") ? text.substr(2) : text);
    if (const auto parts = split(text, " ,()[]"); parts.size() == Trait::count) {
        digits.clear();
        for (const std::string_view part : parts) {
            const int bit =
                switch_in(part) ? int{*switch_in(part)} : whole_number(part).value_or(2);
            digits += bit == 0 ? '0' : bit == 1 ? '1' : '?';
        }
    }
    if (digits.size() != Trait::count || !trim(digits, "01").empty()) return std::nullopt;
    return std::stoi(digits, nullptr, 2);
}

bool means_none(std::string_view text) {
    return std::ranges::all_of(split(text, " ,()[]\"'"), [](std::string_view word) {
        return trim(word, ".-_*").empty() || whole_number(word) == -1 ||
               is_one_of(lower_case(word), "null none nil nan undefined empty false");
    });
}

/// "dark" for `"color": "dark"`, and "short" for `"isTall": false`.
std::string_view trait_stated(const Node& member) {
    const std::string key = key_of(member.name);
    const bool is_trait =
        is_one_of(key, "color colour height size shape top filling") && !switch_in(member.text);
    if (is_trait || is_adjective(member.text)) return member.text;
    const std::size_t entry = adjective_index(key.starts_with("is") ? key.substr(2) : key);
    const auto on = switch_in(member.text);
    return on && entry < adjectives.size() ? adjectives.at(*on ? entry : entry ^ 1) : "";
}

}  // namespace

std::optional<WrittenPiece> written_piece(std::string_view text) {
    text = trim(text, " \t\r\n\"'");
    // The usual cases, quickly.
    if (text == "-1" || text == "." || text == "null") return WrittenPiece();
    if (text.size() == 1 && is_digit(text[0]))
        return WrittenPiece{PieceKind::number, text[0] - '0'};
    const auto number = text.size() == 4 && is_digit(text[2]) ? std::nullopt : whole_number(text);
    if (number >= 0 && number <= 16) return WrittenPiece{PieceKind::number, *number};
    if (const auto bits = bits_in(text)) return WrittenPiece{PieceKind::bits, *bits};
    if (const auto piece = plain_piece(text)) {
        return WrittenPiece{text.size() == 1 ? PieceKind::letter : PieceKind::named,
                            static_cast<int>(piece->index())};
    }
    return means_none(text) ? std::optional(WrittenPiece()) : std::nullopt;
}

bool is_piece(std::string_view text) {
    const auto piece = written_piece(text);
    return piece && !piece->is_none();
}

bool is_square(std::string_view text) { return square_named(text).has_value(); }

void require_utf8(std::string_view text) {
    if (!is_utf8(text))
        throw InputError(quote(text) + " has a byte that is not UTF-8; save the file as UTF-8");
}

WrittenPiece require_piece(std::string_view text, std::string_view where) {
    if (const auto piece = written_piece(text)) return *piece;
    require_utf8(text);
    if (const auto description = described(text)) {
        throw InputError(fmt::format("{} {} names {}", quote(text), where, description->faults()));
    }
    const bool bare = text.size() == 1 && is_letter(text.front());
    throw InputError(
        fmt::format("{} {} is not a piece", bare ? std::string(text) : quote(text), where));
}

std::optional<Piece> plain_piece(std::string_view text) {
    if (text.size() == 1) return hex_piece(text[0]);
    if (text.size() == Trait::count) return lettered(text);
    const auto description = described(text);
    return description ? description->piece() : std::nullopt;
}

std::string piece_text(const Node& node) {
    if (!node.is_object() || node.items.empty()) return node.flat_text();
    std::vector<std::string_view> words;
    for (const Node& member : node.items) {
        if (const auto word = trait_stated(member); !word.empty()) words.push_back(word);
    }
    return words.empty() ? "{...}" : fmt::format("{}", fmt::join(words, " "));
}

bool is_adjective(std::string_view word) { return adjective_index(word) < adjectives.size(); }

std::optional<int> whole_number(std::string_view text) {
    // No number that is read here has more than two digits, so there are two exponents.
    const bool is_tenfold = text.ends_with("e+01") || text.ends_with("E+01");
    if (is_tenfold || text.ends_with("e+00") || text.ends_with("E+00")) text.remove_suffix(4);
    const std::size_t point = text.find('.');
    std::string whole(text.substr(0, point));
    std::string_view fraction = point == text.npos ? "" : text.substr(point + 1);
    if (is_tenfold && !whole.empty()) {
        whole += fraction.empty() ? '0' : fraction.front();
        fraction.remove_prefix(fraction.empty() ? 0 : 1);
    }
    return trim(fraction, "0").empty() ? number_from<int>(whole) : std::nullopt;
}

std::optional<bool> switch_in(std::string_view text) {
    const std::string word = lower_case(trim(text));
    if (is_one_of(word, "true yes on")) return true;
    return is_one_of(word, "false no off") ? std::optional(false) : std::nullopt;
}

}  // namespace quarto
