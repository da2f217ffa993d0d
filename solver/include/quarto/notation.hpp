// Text to and from the game's types. Every parser throws InputError on what it cannot read.
#pragma once

#include "quarto/names.hpp"

namespace quarto {

/// The board and the piece in hand, in any spelling. Rules that the text names are no part of them.
/// A field of an unknown name is refused if it could be the piece in hand or a rule.
Position parse_position(std::string_view text);
/// The same for a position to be solved under these rules: a text that names others is refused.
Position parse_position(std::string_view text, const Rules& rules);
Move parse_move(std::string_view text);

}  // namespace quarto
