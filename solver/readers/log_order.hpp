// A log's own numbers of games and turns tell whether its rows are one game, whole and in order.
#pragma once

#include "readers/turns.hpp"

namespace quarto {

/// Turns a log round if its newest row is first. Throws InputError for several games, a gap or a
/// wrong order.
void put_in_order(std::vector<WrittenTurn>& turns, bool from_the_empty_board);

}  // namespace quarto
