// Named values, which is what every format is read into.
#pragma once

#include <vector>

#include "readers/fields/meanings.hpp"
#include "readers/tree.hpp"

namespace quarto {

/// Where a field stood. That bears only on whether an unknown one may be skipped.
enum class Origin : std::uint8_t { text, comment, column };

struct Field {
    Meaning meaning;
    Node node;
    Origin origin = Origin::text;
};

/// The fields of a game, or of one row of its log.
using Record = std::vector<Field>;

/// An object's members. If it has no board or moves of its own, it takes over those of the member
/// that has. The members of an unknown member are fields too, under such names as "turn.chosen".
Record record_of(Node object, const Meanings& meanings);

/// Whether it is an object with a board or moves somewhere among its members.
bool wraps_game(const Node& node, const Meanings& meanings);

bool has_field(const Record& record, Meaning meaning);

/// Null if no such field has a value. Throws a Refusal if two differ.
const Node* only_field(const Record& record, std::initializer_list<Meaning> meanings);

inline Line line_of(const Record& record) { return record.empty() ? 0 : record.front().node.line; }

/// Adds the settings that stand above a row, but for those that the row states itself.
void add_settings_above(Record& own, const Record& above);

}  // namespace quarto
