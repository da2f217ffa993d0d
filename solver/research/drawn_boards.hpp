#pragma once

#include "quarto/rules.hpp"

namespace quarto {

/// How many of the 16! full boards hold no complete line.
std::uint64_t count_drawn_boards(const Rules& rules);

}  // namespace quarto
