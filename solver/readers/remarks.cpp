#include "readers/remarks.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "game/families.hpp"
#include "readers/piece_reader.hpp"
#include "readers/stated_game.hpp"

namespace quarto {
namespace {

using RemarkWords = std::vector<std::string_view>;

RemarkWords words_in(const std::string& lower) {
    return split(lower, " \t\r\n,;:=|.!?#*()[]{}<>\"'/_-");
}

bool has_any(const RemarkWords& words, std::initializer_list<std::string_view> wanted) {
    return std::ranges::find_first_of(words, wanted) != words.end();
}

std::size_t count_marks(std::string_view text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](char c) { return c == '.' || c == '-' || c == '_'; }));
}

std::optional<Field> cut_at_first(std::string_view line, std::string_view separators) {
    line = trim(line, " \t#/\",;");
    const std::size_t at = line.find_first_of(separators);
    // An empty board has no letter or digit, and so would pass for punctuation in a name.
    if (at == std::string_view::npos || count_marks(line.substr(0, at)) >= Square::count)
        return std::nullopt;
    const std::string_view value = line.substr(at + 1);
    Field field(trim(line.substr(0, at), " \t\""));
    const bool is_name = field.role == Role::first_player || field.role == Role::second_player;
    field.text = trim(is_name ? value : value.substr(0, value.find('#')), " \t\",;");
    return field;
}

bool is_valid_setting(const Field& field) try {
    if (field.role == Role::rules && lower_case(field.text) == "custom") return true;
    Fields alone{field};
    StatedGame stated;
    take_settings(alone, stated);
    return is_setting(field.role) && !field.text.empty();
} catch (const InputError&) {
    return false;
}

bool is_word_for_rules(std::string_view word) {
    return word == "rules" || word == "rule" || word == "ruleset" || word == "variant";
}

/// "squares" and "standard" are common words, so they count only alone or beside a word for rules.
std::string layout_named(const RemarkWords& words) {
    if (has_any(words, {"torus", "toroidal"})) return "torus";
    if (has_any(words, {"advanced", "2x2"})) return "squares";
    for (const char* name : {"squares", "standard"}) {
        const auto are_pair = [&](std::string_view a, std::string_view b) {
            return (a == name && is_word_for_rules(b)) || (is_word_for_rules(a) && b == name);
        };
        const bool alone = words.size() == 1 && words.front() == name;
        if (alone || std::ranges::adjacent_find(words, are_pair) != words.end()) return name;
    }
    return "";
}

/// A phase or an action such as "place", or a line such as "second player to give".
bool contradicts_the_hand(const Field& remark, const Position& position) {
    if (remark.name != turn_line && remark.text.find(' ') != std::string::npos) return false;
    const std::string lower = lower_case(remark.text);
    const RemarkWords words = words_in(lower);
    if (position.hand()) return has_any(words, {"give", "select", "pick", "choose"});
    return has_any(words, {"place", "placing"}) && !position.is_full();
}

}  // namespace

std::optional<Field> named_value(std::string_view line) { return cut_at_first(line, ":="); }

bool is_setting(Role role) {
    return role == Role::rules || role == Role::lines || role == Role::traits ||
           role == Role::calls || role == Role::lapsed;
}

std::optional<Field> setting_in(std::string_view line) {
    auto named = cut_at_first(line, ":=,;\t");
    return named && is_setting(named->role) && is_valid_setting(*named) ? named : std::nullopt;
}

Field remark_field(std::string_view line) {
    if (auto setting = setting_in(line)) return *setting;
    auto named = named_value(line);
    const bool has_position = named && (named->holds_board() || named->role == Role::start) &&
                              has_board_marks(named->text);
    if (named && (is_setting(named->role) || named->role == Role::piece || has_position)) {
        named->role = Role::unknown;
        return *named;
    }
    return Field("comment", std::string(trim(line, " \t#/\",;")));
}

bool has_board_marks(std::string_view line) {
    return trim(line).starts_with('{') || trim(line).starts_with('[') ||
           std::ranges::count(line, '/') == 3 ||
           std::ranges::any_of(std::array{"..", "./", "/.", "--/", "__/", "-1,"},
                               [&](const char* mark) { return line.find(mark) != line.npos; });
}

void note_rules_in(std::string_view text, ReaderNotes& notes) {
    if (text.size() < 3 || std::ranges::none_of(text, is_letter)) return;
    const std::string lower = lower_case(text);
    const RemarkWords words = words_in(lower);
    const bool of_layout = std::ranges::any_of(words, is_word_for_rules);
    const bool of_more = has_any(words, {"traits", "lapsed", "numbering", "misere"});
    const std::string layout = layout_named(words);
    if (layout.empty() && !of_layout && !of_more) return;
    notes.add({Note::Kind::speaks_of_rules, std::string(text), of_more ? "" : layout});
}

bool could_matter(std::string_view value, const Position& position) {
    const std::string word = lower_case(tuple_as_word(value).value_or(std::string(value)));
    if (word == "true" || word == "yes" || word == "lapsed") return true;
    if (means_empty(word)) return false;
    if (is_piece_or_empty(word)) return !position.hand() && !position.is_full();
    return word == "squares" || word == "advanced" || word == "torus" ||
           std::ranges::count(families, word, &Family::name) > 0;
}

void note_the_rest(const Fields& fields, ReaderNotes& notes,
                   const std::optional<Position>& position) {
    for (const Field* field : unused_fields(fields)) {
        const bool doubtful = position && could_matter(field->text, *position);
        notes.add({doubtful ? Note::Kind::doubtful_field : Note::Kind::unused_field, field->name});
    }
    for (const Field& field : fields) {
        if (field.role != Role::remark || field.used) continue;
        note_rules_in(field.text, notes);
        if (!position || !field.says_phase() || !contradicts_the_hand(field, *position)) continue;
        notes.add_assumption(quote(field.text) + " was skipped, though " +
                             (position->hand() ? "a piece is in hand" : "no piece is in hand"));
    }
}

}  // namespace quarto
