#include "readers/fields/fields.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace quarto {
namespace {

bool is_game_itself(Meaning meaning) { return is_board(meaning) || meaning == Meaning::moves; }

void add_unknown(Node node, const std::string& name, const Meanings& meanings, Record& record) {
    const bool has_members = node.is_object() || std::ranges::any_of(node.items, &Node::is_object);
    const auto given = meanings.given(name) ? meanings.given(name) : meanings.given(node.name);
    if (given || !has_members) {
        node.name = name;
        if (given != Meaning::ignore)
            record.push_back({given.value_or(Meaning::unknown), std::move(node)});
        return;
    }
    for (Node& item : node.items) {
        const std::string inner = node.is_object() ? leaf(name + '.' + item.name, "").name : name;
        add_unknown(std::move(item), inner, meanings, record);
    }
}

void add_members(Node object, const Meanings& meanings, Record& record) {
    const auto has_own_game = [&] {
        return std::ranges::any_of(object.items, [&](const Node& member) {
            return is_game_itself(meanings.of(member.name)) && !member.is_blank() &&
                   !wraps_game(member, meanings);
        });
    };
    const bool takes_over = std::ranges::any_of(object.items, &Node::is_object) && !has_own_game();
    for (Node& member : object.items) {
        const Meaning meaning = meanings.of(member.name);
        if (meaning == Meaning::ignore) continue;
        if (member.is_object() &&
            (meaning == Meaning::move || (takes_over && wraps_game(member, meanings)))) {
            record.push_back({Meaning::title, leaf("", member.name, member.line)});
            add_members(std::move(member), meanings, record);
        } else if (is_unknown(meaning) && !member.is_leaf()) {
            const std::string name = member.name;
            add_unknown(std::move(member), name, meanings, record);
        } else {
            record.push_back({meaning, std::move(member)});
        }
    }
}

}  // namespace

Record record_of(Node object, const Meanings& meanings) {
    Record record;
    record.reserve(object.items.size());
    add_members(std::move(object), meanings, record);
    return record;
}

bool wraps_game(const Node& node, const Meanings& meanings) {
    return node.is_object() && std::ranges::any_of(node.items, [&](const Node& member) {
               const Meaning meaning = meanings.of(member.name);
               return is_game_itself(meaning) ||
                      (meaning != Meaning::ignore && wraps_game(member, meanings));
           });
}

bool has_field(const Record& record, Meaning meaning) {
    return std::ranges::find(record, meaning, &Field::meaning) != record.end();
}

const Node* only_field(const Record& record, std::initializer_list<Meaning> meanings) {
    const Node* found = nullptr;
    for (const auto& [meaning, node, origin] : record) {
        if (std::ranges::count(meanings, meaning) == 0 || node.is_blank() || node.text == "-")
            continue;
        if (found == nullptr) found = &node;
        if (found == &node || lower_case(found->flat_text()) == lower_case(node.flat_text()))
            continue;
        const std::string cause =
            fmt::format("{} is {}, but {} is {}", quote(found->name), quote(found->flat_text()),
                        quote(node.name), quote(node.flat_text()));
        if (key_of(found->name) == key_of(node.name))
            refuse_on(node.line, cause + "; a file holds one game");
        refuse_on(node.line, cause + "; give ",
                  {field_remedy(found->name, "ignore"), field_remedy(node.name, "ignore")});
    }
    return found;
}

void add_settings_above(Record& own, const Record& above) {
    const auto states = [&](std::initializer_list<Meaning> meanings) {
        return only_field(own, meanings) != nullptr;
    };
    // The two name the same thing.
    const bool has_lines = !above.empty() && (states({Meaning::rules}) || states({Meaning::lines}));
    Record added;
    for (const Field& field : above) {
        const bool is_overruled = is_any_of(field.meaning, Meaning::rules, Meaning::lines)
                                      ? has_lines
                                      : states({field.meaning});
        if (!is_overruled) added.push_back(field);
    }
    own.insert(own.end(), added.begin(), added.end());
}

}  // namespace quarto
