// Text to and from the game's types. Every parser throws InputError on what it cannot read.
#pragma once

#include "quarto/names.hpp"

namespace quarto {

Position parse_position(std::string_view text);
Move parse_move(std::string_view text);

}  // namespace quarto
