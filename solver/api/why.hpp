// The reasons for a value as JSON. docs/playing.md lists the members.
#pragma once

#include "api/json.hpp"
#include "explain/why.hpp"

namespace quarto {

/// `pattern`, `safe`, `turns`, `summary`, and `strategy`, which is null unless the game ends soon:
///
///     a turn      {player: "you" | "opponent", piece, square, safe: [...], left, gift, win}
///     a strategy  {replies: [{squares: [...], gifts: [...]}], square, gift, text, branches: [...]}
///
/// Each branch is a strategy. A reply that none lists hands over a piece that wins at once.
Json why_json(const Why& why, const Voice& voice = {});

}  // namespace quarto
