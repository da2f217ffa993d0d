// Game records: pieces and squares in turn, such as "b b1 8 c4".
//
// In a file, settings may come first: "# rules: squares", "# traits: color", "# calls: manual",
// "# start: POSITION" and "# lapsed: yes".
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/notation.hpp"

namespace quarto {

/// Plays moves on, in any spelling, numbered or not. The InputError for a bad move gives its
/// number, and the moves before it stay played.
void play_moves(Game& game, std::string_view moves);

/// Reads the bytes of a file. `blank` gives the rules, start and calls that the record does not.
/// The InputError for a bad record gives the line and the move.
Game read_record(std::string_view bytes, const Game& blank = Game());

}  // namespace quarto
