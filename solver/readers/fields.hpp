// From a tree to the fields of one game or one turn, each with its meaning.
#pragma once

#include <initializer_list>

#include "readers/meanings.hpp"
#include "readers/tree.hpp"

namespace quarto {

struct Field {
    Meaning meaning;
    Node node;
};

using Fields = std::vector<Field>;

/// The members that are not blank, and those of any object that wraps the game, such as `state`.
/// The text of a board is parsed, so each board is a plain position, a list or a map.
Fields game_fields(Node object, const Meanings& meanings);

/// The same for one turn of a log, whose `move` or square may be an object.
Fields turn_fields(Node object, const Meanings& meanings);

/// Null if there is none. Throws a Refusal if two such fields differ.
const Node* only_field(const Fields& fields, std::initializer_list<Meaning> meanings);

}  // namespace quarto
