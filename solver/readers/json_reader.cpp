#include "readers/json_reader.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "base/text.hpp"
#include "readers/move_reader.hpp"
#include "readers/piece_reader.hpp"
#include "readers/remarks.hpp"
#include "readers/strict_json.hpp"

namespace quarto {
namespace {

using Tree = nlohmann::json;

/// Appends a field for each comment.
Tree parse_values(std::string_view text, Fields& remarks) {
    std::vector<std::string_view> comments;
    const std::string source = strict_json_list(text, comments);
    for (const std::string_view comment : comments) remarks.push_back(remark_field(comment));
    // The parser would keep the last of two members with one name.
    std::vector<std::set<std::string>> names;
    const auto check = [&](int /*depth*/, Tree::parse_event_t event, const Tree& parsed) {
        if (event == Tree::parse_event_t::object_start) names.emplace_back();
        if (event == Tree::parse_event_t::object_end) names.pop_back();
        if (event != Tree::parse_event_t::key) return true;
        const auto& name = parsed.get_ref<const std::string&>();
        if (names.back().insert(name).second || Field(name).role >= Role::remark) return true;
        throw InputError(fmt::format("the member {} is given twice", quote(name)));
    };
    try {
        return Tree::parse(source, check);
    } catch (const Tree::parse_error& error) {
        const std::size_t end = std::min<std::size_t>(error.byte, source.size());
        const std::size_t start = std::max<std::size_t>(end, 31) - 30;
        throw InputError(fmt::format(
            R"(the JSON is malformed at the end of {}; write such as {{"board": [-1, 11, ...], )"
            R"("piece": 1}})",
            quote(source.substr(std::min(start, end), end - std::min(start, end)))));
    }
}

std::string text_of(const Tree& value);

/// The adjective that a member such as "color": "dark" or "isTall": false states, or nothing.
std::string_view adjective_in(const std::string& name, const Tree& value) {
    std::string word = lower_case(value.is_string() ? value.get<std::string>() : name);
    if (word.starts_with("is")) word = trim(word.substr(2), "_");
    const auto entry =
        static_cast<std::size_t>(std::ranges::find(adjectives, word) - adjectives.begin());
    if (entry == adjectives.size() || !(value.is_string() || value.is_boolean())) return "";
    return adjectives[value == false ? entry ^ 1U : entry];
}

/// A piece, or a square that holds one: by its traits, or else by its number.
std::string text_of_object(const Tree& object) {
    if (object.contains("piece")) return text_of(object["piece"]);
    std::vector<std::string_view> words;
    for (const auto& [name, value] : object.items()) words.push_back(adjective_in(name, value));
    std::erase(words, "");
    if (!words.empty()) return fmt::format("{}", fmt::join(words, "-"));
    return object.size() == 1 && object.contains("id") ? text_of(object["id"]) : "<object>";
}

std::string text_of(const Tree& value) {
    if (value.is_string()) return value.get<std::string>();
    if (value.is_object()) return text_of_object(value);
    if (!value.is_array()) return value.is_null() ? "" : value.dump();
    std::vector<std::string> items;
    for (const Tree& item : value) {
        const std::string text = text_of(item);
        const bool one_square = !item.is_array() && is_piece_or_empty(text);
        items.push_back(one_square ? tuple_as_word(text).value_or(text) : text);
    }
    return fmt::format("[{}]", fmt::join(items, ","));
}

bool has_board(const Tree& object) {
    return std::ranges::any_of(object.get_ref<const Tree::object_t&>(), [](const auto& member) {
        return Field(member.first).holds_board() && !member.second.is_null();
    });
}

/// In ECAM's framework of 2018, `pieceToPlay` is an index into the objects in `remainingPieces`.
bool has_piece_by_index(const Tree& object) {
    const auto list = object.find("remainingPieces");
    const auto index = object.find("pieceToPlay");
    return list != object.end() && list->is_array() && index != object.end() &&
           number_in(text_of(*index)) >= 0 && !list->empty() && !number_in(text_of(list->front()));
}

Tree with_piece_looked_up(Tree object) {
    const auto index = static_cast<std::size_t>(*number_in(text_of(object["pieceToPlay"])));
    const Tree& list = object["remainingPieces"];
    if (index >= list.size()) {
        throw InputError(fmt::format("pieceToPlay is {}, but remainingPieces has only {} pieces",
                                     index, list.size()));
    }
    object["pieceToPlay"] = Tree(list[index]);
    object.erase("remainingPieces");
    return object;
}

/// Adds the members of an object. Those that `opens` picks are replaced by their own members.
template <class Opens>
void add_members(const Tree& object, Fields& fields, Opens opens) {
    if (has_piece_by_index(object)) return add_members(with_piece_looked_up(object), fields, opens);
    for (const auto& [name, value] : object.items()) {
        Field field(name);
        if (value.is_object() && opens(object, field, value)) {
            add_members(value, fields, opens);
        } else {
            if (field.role != Role::remark || value.is_primitive()) field.text = text_of(value);
            fields.push_back(std::move(field));
        }
    }
}

/// `lists` counts the lists of moves so far.
void add_entries(const Tree& value, std::vector<Fields>& entries, int& lists) {
    if (value.is_array()) {
        for (const Tree& item : value) add_entries(item, entries, lists);
        return;
    }
    if (!value.is_object()) {
        entries.push_back({Field("move", text_of(value))});
        return;
    }
    Fields fields;
    add_members(value, fields, [](const Tree&, const Field& field, const Tree&) {
        return field.role == Role::move || field.role == Role::square ||
               field.role == Role::position;
    });
    const Field* moves = find_field(fields, {Role::moves});
    if (moves == nullptr || !value.contains(moves->name)) return entries.push_back(fields);
    const std::string name = quote(moves->name);
    const Tree& list = value[moves->name];
    fields.erase(fields.begin() + (moves - fields.data()));
    for (Field& field : fields) {
        if (field.role == Role::position) field.role = Role::start;
    }
    constexpr std::size_t half_moves_of_a_turn = 2;
    if (++lists > 1 && (move_words(text_of(list)).size() > half_moves_of_a_turn ||
                        find_field(fields, {Role::start}) != nullptr)) {
        throw InputError(fmt::format("there is a second list of {}; a file holds one game", name));
    }
    entries.push_back(std::move(fields));
    add_entries(list, entries, lists);
}

}  // namespace

Fields json_position_fields(std::string_view text) {
    Fields fields;
    const Tree values = parse_values(text, fields);
    if (values.size() != 1 || !values[0].is_object()) {
        throw InputError(
            "this is more than one JSON object; batch takes positions one to a line, and review "
            "takes moves");
    }
    add_members(values[0], fields, [](const Tree& outer, const Field& field, const Tree& inner) {
        return has_board(inner) && (field.holds_board() || !has_board(outer));
    });
    return fields;
}

std::vector<Fields> json_record_fields(std::string_view text) {
    std::vector<Fields> entries;
    Fields remarks;
    int lists = 0;
    add_entries(parse_values(text, remarks), entries, lists);
    if (entries.size() == 1 && find_field(entries.front(), {Role::board}) != nullptr) {
        throw InputError("this is a position, not a list of moves");
    }
    if (!entries.empty())
        entries.front().insert(entries.front().end(), remarks.begin(), remarks.end());
    return entries;
}

}  // namespace quarto
