// All that the page shows of a game without a search, so that it need know no rule.
#pragma once

#include "api/json.hpp"
#include "game/game.hpp"

namespace quarto::api {

/// `board`, `hand` and `pool`.
Json pieces_json(const Position& position);

/// The type View of web/page/api.js.
Json view_json(const Game& game);

/// The same for people who play, and must look for a line themselves: under manual calls a full
/// board with no line is shown as drawn only once both have passed.
Json players_view_json(const Game& game);

}  // namespace quarto::api
