#include "readers/labels.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "base/text.hpp"
#include "readers/grid.hpp"
#include "readers/piece_reader.hpp"

namespace quarto {
namespace {

/// A label, with all the text up to the next one. The text before the first label has no name.
struct Section {
    std::string_view name;
    std::string_view text;
};

/// "player_1 to place", "second player to move" or "Ann's turn".
bool says_whose_turn(std::string_view line) {
    const std::string lower = lower_case(trim(line, " \t.!*="));
    if (lower.find_first_of(":=/|[") != lower.npos || !is_letter(lower[0])) return false;
    const std::vector<std::string_view> words = split(lower, " ");
    if (words.size() < 2 || words.size() > 5 || Field(line).role != Role::unknown) return false;
    const bool has_piece = std::ranges::any_of(words, [](std::string_view word) {
        return is_adjective(word) || lettered_piece(word) || word == "piece";
    });
    constexpr std::array verbs{"move", "play", "place", "give", "select", "pick", "choose"};
    const bool to_act =
        words[words.size() - 2] == "to" && std::ranges::count(verbs, words.back()) > 0;
    return !has_piece && (to_act || words.back() == "turn");
}

/// "Selected piece 15" and "== Board ==" are known by their names alone. They get their colon.
std::string with_colon(std::string_view line) {
    const std::string_view bare = trim(line, " \t=*");
    if (bare.find_first_of(":=") != bare.npos) return std::string(line);
    for (std::size_t end = std::min<std::size_t>(bare.size(), 40); end > 2; --end) {
        const bool ends_word = is_letter(bare[end - 2]) && (end == bare.size() || bare[end] == ' ');
        if (!ends_word) continue;
        const Field field(bare.substr(0, end));
        if (!is_letter(bare[end - 1]) || (!field.holds_board() && field.role != Role::piece))
            continue;
        const std::string_view name = trim(bare.substr(0, end), "- ");
        if (!is_letter(name.front())) break;
        const std::string_view rest = bare.substr(end);
        return std::string(name).append(":").append(name.size() < end ? "" : rest);
    }
    return std::string(line);
}

/// Whether a word can begin a label, as no square or row of squares can.
bool is_prose_word(std::string_view word) {
    const std::string lower = lower_case(trim(word, "()'"));
    const bool is_row = lower.find_first_not_of("0123456789abcdef.-_") == lower.npos &&
                        (lower.size() <= 4 || lower.size() >= 16);
    return lower.size() > 1 && is_letter(word.front()) && !is_row && lower != "start" &&
           (lower == "empty" || !is_piece_or_empty(lower));
}

/// The label that the text ends in, or nothing.
std::string_view label_ending(std::string_view text) {
    const auto fits = [](unsigned char c) {
        return std::isalnum(c) != 0 || c >= 0x80 ||
               std::string_view(" _-.'()").find(static_cast<char>(c)) != std::string_view::npos;
    };
    std::size_t start = text.size();
    while (start > 0 && fits(static_cast<unsigned char>(text[start - 1]))) --start;
    const bool cut_word = start > 0 && (text[start - 1] == '/' || text[start - 1] == '=');
    for (const std::string_view word : split(text.substr(start), " ")) {
        const auto at = static_cast<std::size_t>(word.data() - text.data());
        if (is_prose_word(word) && (!cut_word || at > start)) return text.substr(at);
    }
    return "";
}

int depth_change(char c) {
    return c == '[' || c == '(' || c == '{' ? 1 : c == ']' || c == ')' || c == '}' ? -1 : 0;
}

std::vector<Section> sections_of(std::string_view text) {
    std::vector<Section> sections{{"", text}};
    int depth = 0;
    for (std::size_t at = 0, start = 0; at < text.size(); ++at) {
        depth += depth_change(text[at]);
        if (depth > 0 || (text[at] != ':' && text[at] != '=')) continue;
        const std::string_view name = label_ending(text.substr(start, at - start));
        if (name.empty()) continue;
        sections.back().text = text.substr(start, at - start - name.size());
        start = at + 1;
        sections.push_back({trim(name), text.substr(start)});
    }
    return sections;
}

/// Takes the rest of the line off the text, and more lines while a bracket is open.
std::string_view take_value(std::string_view& text) {
    std::size_t end = 0;
    for (int depth = 0; end < text.size() && (depth > 0 || text[end] != '\n'); ++end) {
        depth += depth_change(text[end]);
    }
    const std::string_view value = trim(text.substr(0, end), " \t,;=");
    text.remove_prefix(end);
    return value;
}

/// Takes a label's value off its section: what is on its line, or else what is under it.
std::string_view take_value_of(Role role, std::string_view& text) {
    const std::string_view beside = take_value(text);
    if (!beside.empty()) return beside;
    if (role != Role::piece) return trim(std::exchange(text, ""), "\n");
    std::string_view rest = trim(text, "\n");
    const std::string_view under = take_value(rest);
    // A row of empty squares may follow an empty hand.
    if (means_empty(under) || !is_piece_or_empty(under)) return "";
    text = rest;
    return under;
}

bool has_grid(std::string_view text) {
    try {
        return trim(text).starts_with('{') || !split_grid(text).cells.empty();
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

Fields labelled_fields(std::string_view text) {
    std::string lines;
    Fields fields;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        if (says_whose_turn(line)) {
            fields.emplace_back(turn_line, std::string(trim(line)));
        } else {
            lines += with_colon(line) + '\n';
        }
    }
    std::string board;
    bool board_named = false;
    for (auto [name, rest] : sections_of(lines)) {
        Field field(name);
        const bool is_row = Field(trim(name, "0123456789")).role == Role::row;
        if (field.holds_board() && !std::exchange(board_named, true)) {
            board += trim(rest, " ");
        } else if (name.empty() || is_row) {
            board += rest;
        } else {
            field.text = take_value_of(field.role, rest);
            fields.push_back(std::move(field));
            board += rest;
        }
    }
    // Any other label over a board is its caption. A second board does not pass for a remark.
    for (Field& field : fields) {
        if (field.role == Role::piece || !has_grid(field.text)) continue;
        field.role = Role::unknown;
        if (!trim(board, " \t\n+-=").empty()) continue;
        board = field.text;
        field.used = true;
    }
    fields.emplace_back("board", std::string(trim(board, "\n")));
    fields.back().rank = 0;  // before any second board
    return fields;
}

}  // namespace quarto
