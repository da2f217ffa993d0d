// The answers that routes.cpp has paths for. Each throws InputError for bad input.
#pragma once

#include "api/request_context.hpp"

namespace quarto::api::answers {

// reading_answers.cpp: no search.

/// The view of the body, which is a position or a record.
Response pasted(const RequestContext& asked);
/// With `playing`, as `players_view_json` gives it.
Response view(const RequestContext& asked);
Response drawing(const RequestContext& asked);
Response record(const RequestContext& asked);

// search_answers.cpp

Response analysis(const RequestContext& asked);
Response review(const RequestContext& asked);
/// Of the best moves, or of the move `only`, so that the page can show each as it comes.
Response traps(const RequestContext& asked);
/// Which turns with the piece in hand lose, and which hold.
Response replies(const RequestContext& asked);
/// The `moves` of the turn that allows the weakest trap, and that trap's `share`; or no moves.
Response precaution(const RequestContext& asked);
/// The solver's turn at a `strength`, within `milliseconds`: its `move`, and any `gift` after it.
Response move(const RequestContext& asked);

// teaching_answers.cpp: sentences. `you` is the side of a person who plays the solver; or else
// `first` and `second` may name the players.

/// The review of the last move alone, so that the page never has a move judged twice. A blunder
/// also has a `refutation`, the lines at `stake`, and the tactic that it `allows`.
Response judgement(const RequestContext& asked);
/// The `mistakes` among the moves from the index `from` on, with the lesson first.
Response mistakes(const RequestContext& asked);
/// With the `tactic` in words.
Response why(const RequestContext& asked);
/// A position to win in `goal` placements, or to draw if that is 0; any `pattern` is its tactic.
Response puzzle(const RequestContext& asked);
/// The `text` that names the tactic of a puzzle which these moves solve, and its `advice`.
Response solved(const RequestContext& asked);

}  // namespace quarto::api::answers
