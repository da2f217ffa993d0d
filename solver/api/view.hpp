// All that the page shows of a game without a search, so that it need know no rule.
#pragma once

#include "api/json.hpp"
#include "game/game.hpp"

namespace quarto::api {

/// The type View of web/page/api.js.
Json view_json(const Game& game);

/// The same for people who play by the calling rule. On a full board no gift is left to miss a line
/// with, so each player in turn calls or passes, line or no line, and two passes are a draw.
/// `closing` is what they have said so far, such as "pass quarto". Throws InputError.
Json closing_view_json(const Game& game, std::string_view closing);

}  // namespace quarto::api
