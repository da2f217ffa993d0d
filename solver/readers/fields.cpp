#include "readers/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "readers/formats.hpp"
#include "readers/literal.hpp"
#include "readers/refusal.hpp"
#include "readers/unknown_fields.hpp"
#include "readers/written_piece.hpp"

namespace quarto {
namespace {

bool is_own_board(const Node& member, const Meanings& meanings) {
    return is_board(meanings.of(member.name)) && is_board_shaped(member);
}

bool wraps_game(const Node& node, const Meanings& meanings) {
    if (!node.is_object() || meanings.of(node.name) == Meaning::ignore) return false;
    return std::ranges::any_of(node.items, [&](const Node& member) {
        return is_own_board(member, meanings) || wraps_game(member, meanings) ||
               (meanings.of(member.name) == Meaning::moves && !member.is_blank());
    });
}

/// Moves out the members, at any depth, that the user has given a meaning.
void take_given(Node& object, const std::string& path, const Meanings& meanings, Fields& fields) {
    if (!object.is_object()) return;
    for (Node& member : object.items) {
        const std::string name = path + '.' + member.name;
        const auto meaning =
            meanings.given(name) ? meanings.given(name) : meanings.given(member.name);
        if (!meaning) take_given(member, name, meanings, fields);
        if (!meaning || member.is_blank()) continue;
        fields.push_back({*meaning, std::exchange(member, {})});
        fields.back().node.name = name;
    }
}

void add_field(Meaning meaning, Node node, const Meanings& meanings, Fields& fields) {
    if (meaning >= Meaning::game_number && meaning != Meaning::ignore)
        take_given(node, node.name, meanings, fields);
    fields.push_back({meaning, std::move(node)});
}

/// What an object's members hold, taken together.
struct Siblings {
    std::size_t count = 0;
    bool has_players = false;
    bool has_board = false;
    bool has_plain_board = false;  ///< one that needs no further parsing
    int wrappers = 0;

    Siblings(const Node& object, const Meanings& meanings) : count(object.items.size()) {
        for (const Node& member : object.items) {
            const bool is_own = is_own_board(member, meanings);
            has_players |= key_of(member.name) == "players";
            has_board |= is_own;
            has_plain_board |= is_own && (!member.is_leaf() || plain_position(member.text));
            wrappers += wraps_game(member, meanings) ? 1 : 0;
        }
    }
};

/// Where a name means something else beside another field, or with another kind of value.
Meaning meaning_among(const Node& member, const Siblings& siblings, const Meanings& meanings) {
    const Meaning meaning = meanings.of(member.name);
    if (meanings.given(member.name)) return meaning;
    if (meaning == Meaning::moves && lists_move_values(member)) return Meaning::ignore;
    const bool is_count = member.is_leaf() && whole_number(member.text) && siblings.count > 1;
    if (meaning == Meaning::moves && is_count) return Meaning::unknown;
    if (siblings.has_players && key_of(member.name) == "current") return Meaning::remark;
    // Beside a board, `state` may well be "playing", and `start` a time.
    const bool is_beside_game =
        siblings.has_board || (siblings.wrappers > 0 && !wraps_game(member, meanings));
    return is_board(meaning) && !is_board_shaped(member) && is_beside_game ? Meaning::unknown
                                                                           : meaning;
}

/// In ECAM's state of 2018, the piece to play is an index into the pieces that remain.
void resolve_index(Node& object) {
    const auto named = [&](std::string_view name) {
        return std::ranges::find(object.items, name, &Node::name);
    };
    const auto piece = named("pieceToPlay"), left = named("remainingPieces");
    if (piece == object.items.end() || left == object.items.end()) return;
    const auto index = number_from<std::size_t>(piece->text);
    if (!index) return;
    if (*index >= left->items.size()) {
        throw InputError(fmt::format("pieceToPlay is {}, but remainingPieces has only {}", *index,
                                     left->items.size()));
    }
    piece->text = piece_text(left->items[*index]);
}

void add_members(Node object, int depth, const Meanings& meanings, Fields& fields);

/// The text of a board is a position in any form, which may bring its piece and its rules along.
void add_board_text(Meaning meaning, const Node& node, int depth, const Meanings& meanings,
                    Fields& fields) {
    if (depth == limits::nesting) throw InputError("positions are nested in one another");
    if (trim(node.text) == "-") throw InputError("no position");  // a row of `batch` for an error
    Fields inner;
    try {
        add_members(parse_text(node.text, Subject::position, meanings), depth + 1, meanings, inner);
    } catch (const InputError& error) {
        refuse_at(line_name(node.line), error);
    }
    const auto board = std::ranges::find_if(inner, is_board, &Field::meaning);
    if (board == inner.end())
        throw InputError(
            fmt::format("{} is {}, which is no board", quote(node.name), quote(node.text)));
    board->meaning = meaning;
    board->node.name = node.name;
    std::ranges::move(inner, std::back_inserter(fields));
}

void add_members(Node object, int depth, const Meanings& meanings, Fields& fields) {
    resolve_index(object);
    const Siblings siblings(object, meanings);
    for (Node& member : object.items) {
        if (member.is_blank()) continue;
        const Meaning own = meaning_among(member, siblings, meanings);
        if (!siblings.has_plain_board && wraps_game(member, meanings)) {
            add_members(std::move(member), depth, meanings, fields);
        } else if (is_board(own) && member.is_leaf() && !plain_position(member.text)) {
            add_board_text(own, member, depth, meanings, fields);
        } else {
            add_field(own, std::move(member), meanings, fields);
        }
    }
}

}  // namespace

Fields game_fields(Node object, const Meanings& meanings) {
    Fields fields;
    add_members(std::move(object), 0, meanings, fields);
    return fields;
}

Fields turn_fields(Node object, const Meanings& meanings) {
    Fields fields;
    for (Node& member : object.items) {
        Meaning meaning = meanings.of(member.name);
        if (meaning == Meaning::position)
            meaning = is_board_shaped(member) ? Meaning::board : Meaning::square;
        if (member.is_object() && (meaning == Meaning::move || meaning == Meaning::square)) {
            std::ranges::move(turn_fields(std::move(member), meanings), std::back_inserter(fields));
        } else if (!member.is_blank()) {
            add_field(meaning, std::move(member), meanings, fields);
        }
    }
    return fields;
}

const Node* only_field(const Fields& fields, std::initializer_list<Meaning> meanings) {
    const Node* found = nullptr;
    for (const auto& [meaning, node] : fields) {
        if (std::ranges::find(meanings, meaning) == meanings.end()) continue;
        if (found == nullptr) {
            found = &node;
        } else if (lower_case(found->flat_text()) != lower_case(node.flat_text())) {
            const std::string both =
                fmt::format("{} is {}, and {} is {}", quote(found->name),
                            quote(shortened(found->flat_text(), 40)), quote(node.name),
                            quote(shortened(node.flat_text(), 40)));
            if (key_of(found->name) == key_of(node.name))
                throw InputError(both + "; a text holds one game");
            throw Refusal(both + "; give ",
                          {field_remedy(found->name, "ignore"), field_remedy(node.name, "ignore")});
        }
    }
    return found;
}

}  // namespace quarto
