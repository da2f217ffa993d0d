// Game records: pieces and squares in turn, such as "b b1 8 c4".
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"

namespace quarto {

/// Plays the moves of a record on. The InputError for a bad move gives its number.
void play_moves(Game& game, std::string_view moves);

std::string to_string(const std::vector<Move>& moves);

}  // namespace quarto
