// Game records as this program writes them.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "game/forfeit.hpp"

namespace quarto {

/// Of the first and the second player; empty where there is none.
using PlayerNames = std::array<std::string, 2>;

/// What a record says beside its game.
struct RecordFacts {
    PlayerNames players{};
    std::optional<Forfeit> forfeit{};  ///< of a game that is not over on the board
};

/// "# name: value", with its line end.
std::string setting_row(std::string_view name, std::string_view value);
/// The settings `rules` and, where those are custom, `lines`.
std::string lines_settings(const Rules& rules);

/// A game record, which means the same whatever game it is loaded into.
std::string write_record(const Game& game, const RecordFacts& facts = {});

/// The moves of a game from the empty board, under the settings of any rules but the default ones.
std::string short_record(const Game& game);

}  // namespace quarto
