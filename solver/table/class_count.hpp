#pragma once

#include "quarto/rules.hpp"

namespace quarto::table {

/// The number of symmetry classes of all arrangements of 0 to 16 pieces on the board, those with a
/// complete line included, with or without one more in hand. Nothing is enumerated.
std::uint64_t count_classes(const Rules& rules, int pieces, bool with_hand);

}  // namespace quarto::table
