#pragma once

#include "table/board.hpp"

namespace quarto::table {

/// The number of symmetry classes of all arrangements of 0 to 16 pieces on the board, those with a
/// complete line included, with or without one more in hand. Nothing is enumerated.
/// Throws InputError if the board symmetries are too many to list.
std::uint64_t count_classes(const Rules& rules, int pieces, bool with_hand);
/// The same under the symmetries of the space, which may be a subgroup.
std::uint64_t count_classes(const BoardSpace& space, int pieces, bool with_hand);

}  // namespace quarto::table
