// Ordering for the first few turns of a game.
//
// With so few pieces the weights see little or nothing, while a choice decides the size of a huge
// proof. So these turns are judged a turn deeper: by the sum, over the opponent's replies, of the
// cost of our best answer. Symmetric replies count once, which favours symmetric positions.
#pragma once

#include "search/context.hpp"

namespace quarto::search {

/// The same turns of the position in this better order, and in the same room.
TurnList scout(const Context& context, Task& task, const Position& position, Score target,
               TurnList turns);

}  // namespace quarto::search
