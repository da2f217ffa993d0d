// A record that a person wrote, brought up to date with its game.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/game.hpp"

namespace quarto {

/// The same rows, with the settings that they lack above them and the new moves below. A row with a
/// move that was taken back becomes a comment. Empty unless the record is a list of moves that can
/// go on in the plain notation.
std::optional<std::string> updated_record(std::string_view text, const Game& game);

}  // namespace quarto
