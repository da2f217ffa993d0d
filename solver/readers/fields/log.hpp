// The columns of a log that are no part of its moves. Those that count its rows are checked,
// whatever their names, and the others must be inert.
#pragma once

#include "readers/fields/inertness.hpp"

namespace quarto {

/// The rows that hold a move, from first to last. Order is never guessed: a count runs up by one,
/// or exactly down, and from 0 or 1 if the board starts empty. Throws a Refusal.
std::vector<Record> rows_in_order(std::vector<Record> log, bool from_empty, Gaps gaps);

/// The player's name in a row that places one piece. Null if it has none.
const Node* placer_in(const Record& row);

}  // namespace quarto
