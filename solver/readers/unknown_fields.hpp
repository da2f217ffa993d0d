// The one rule for a field whose name is not known. It looks at the value, not at the name, so no
// list of spellings has to be complete. The field is refused, by name, if its value, at any depth,
// could be what the input leaves open or could change the rules. Otherwise it is ignored.
#pragma once

#include "readers/counting.hpp"
#include "readers/fields.hpp"

namespace quarto {

/// What the known fields leave open.
struct Gaps {
    bool board = false;
    bool piece = false;  ///< in hand
    bool moves = false;
    bool squares = false;  ///< of a log's turns
    Position start{};
    const Counting* counting = nullptr;  ///< required with any of the four
};

/// Throws a Refusal.
void check_unknown_field(const Field& field, const Gaps& gaps, const Meanings& meanings);

/// "rules" for "torus", "traits" for "color,top" and so on. Empty for any other value.
std::string_view setting_named_by(std::string_view value);

/// Whether these are the values of moves, as `analyze` and `sample` list them, and no game.
bool lists_move_values(const Node& node);
bool lists_move_values(std::string_view text);

}  // namespace quarto
