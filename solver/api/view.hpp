// All that the page shows of a game without a search, so that it need know no rule.
#pragma once

#include "api/json.hpp"
#include "game/game.hpp"

namespace quarto::api {

/// The type View of web/page/api.js.
Json view_json(const Game& game);

}  // namespace quarto::api
