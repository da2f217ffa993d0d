#include "readers/own_output.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/value_rows.hpp"
#include "game/words.hpp"
#include "readers/piece_reader.hpp"
#include "readers/remarks.hpp"

namespace quarto {
namespace {

/// "squares rules, only color,top, lapsed"
std::optional<Fields> heading_fields(std::string_view words) {
    Fields fields;
    const std::string parts = replaced(words, ", ", ";");
    for (const std::string_view part : split(parts, ";")) {
        const std::string after_first_word(part.substr(part.find(' ') + 1));
        if (part.ends_with(" rules")) {
            fields.emplace_back("rules", std::string(part.substr(0, part.rfind(' '))));
        } else if (part.starts_with("lines ")) {
            fields.emplace_back("lines", after_first_word);
        } else if (part.starts_with("only ")) {
            fields.emplace_back("traits", after_first_word);
        } else if (part == "lapsed") {
            fields.emplace_back("lapsed", "yes");
        } else {
            return std::nullopt;
        }
    }
    return fields;
}

std::optional<Fields> setting_fields(const std::vector<std::string_view>& words) {
    Fields fields;
    for (const std::string_view word : words) {
        const auto named = named_value(word);
        if (!named || !is_setting(named->role) || named->text.empty()) return std::nullopt;
        fields.push_back(*named);
    }
    return fields;
}

/// The outcome and the distance; then for a claim the rules, the traits, any lines and "lapsed".
std::optional<Fields> row_fields(std::vector<std::string_view> cells) {
    if (cells.size() < 2 || (cells[1] != "-" && !number_in(cells[1]))) return std::nullopt;
    if (cells.size() == 2) return Fields();
    if (cells.size() < 4 || !setting_in("rules=" + std::string(cells[2])) ||
        !setting_in("traits=" + std::string(cells[3]))) {
        return std::nullopt;
    }
    Fields fields{Field("rules", std::string(cells[2])), Field("traits", std::string(cells[3]))};
    const bool lapsed = cells.back() == "lapsed";
    if (lapsed) cells.pop_back();
    if (cells.size() != (cells[2] == "custom" ? 5 : 4)) return std::nullopt;
    if (cells[2] == "custom") fields.emplace_back("lines", std::string(cells[4]));
    fields.emplace_back("lapsed", lapsed ? "yes" : "no");
    return fields;
}

}  // namespace

std::optional<Position> plain_position(std::string_view text) {
    const bool has_hand = text.size() == 21 && text[19] == ':';
    if (text.size() != 19 && !has_hand) return std::nullopt;
    if (text[4] != '/' || text[9] != '/' || text[14] != '/') return std::nullopt;
    Position position;
    const auto free_piece = [&](char digit) {
        const auto piece = hex_piece(digit);
        return piece && position.pool().contains(*piece) ? piece : std::nullopt;
    };
    for (unsigned index = 0; index < Square::count; ++index) {
        const char cell = text[index + index / 4];
        if (cell == '.') continue;
        const auto piece = free_piece(cell);
        if (!piece) return std::nullopt;
        position = position.with(Square(index), *piece);
    }
    if (!has_hand) return position;
    const auto hand = free_piece(text[20]);
    return hand ? std::optional(position.give(*hand)) : std::nullopt;
}

std::optional<Fields> own_line_fields(std::string_view line) {
    line = trim(line);
    const std::string_view position = line.substr(0, line.find_first_of(" \t"));
    const std::string_view rest = trim(line.substr(position.size()));
    if (rest.empty() || !plain_position(position)) return std::nullopt;
    const std::vector<std::string_view> words = split(rest, " \t");
    std::optional<Fields> fields;
    if (rest.starts_with('(') && rest.ends_with(')')) {
        fields = heading_fields(rest.substr(1, rest.size() - 2));
    } else {
        fields = is_outcome(words.front()) ? row_fields(words) : setting_fields(words);
    }
    if (!fields) return std::nullopt;
    // These name the traits only if some do not count.
    const bool has_rules = find_field(*fields, {Role::rules, Role::lines}) != nullptr;
    if (has_rules && find_field(*fields, {Role::traits}) == nullptr) {
        fields->emplace_back("traits", to_string(TraitSet::all()));
    }
    fields->emplace_back("position", std::string(position));
    return fields;
}

std::optional<Fields> own_output_fields(std::string_view text) {
    std::vector<std::string_view> lines = split(text, "\r\n");
    if (lines.size() == 2 && lines.front() == value_header) lines.erase(lines.begin());
    const auto is_own = [](std::string_view line) { return own_line_fields(line).has_value(); };
    const bool over_drawing =
        text.find("+-----------------+") != text.npos && std::ranges::count_if(lines, is_own) == 1;
    if (lines.size() != 1 && !over_drawing) return std::nullopt;
    return own_line_fields(lines.front());
}

bool is_outcome(std::string_view cell) {
    return cell == "win" || cell == "draw" || cell == "loss" || cell == "unknown";
}

}  // namespace quarto
