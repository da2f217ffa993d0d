// The answers that routes.cpp has paths for. Each throws InputError for bad input.
#pragma once

#include "api/request_context.hpp"

namespace quarto::api::answers {

// reading_answers.cpp: no search.

/// The `game_json` of the position in the body, with its `piece` or that piece's `number`.
Response position_read(const RequestContext& asked);
/// The same of the record in the body.
Response record_read(const RequestContext& asked);
/// The view of the body, which may be either.
Response pasted(const RequestContext& asked);
/// With `playing`, as `players_view_json` gives it.
Response view(const RequestContext& asked);
Response drawing(const RequestContext& asked);
Response record(const RequestContext& asked);
Response canonical_form(const RequestContext& asked);
/// The `numbering`: its `pieces` as sixteen hex digits, and its usual `first` number.
Response numbering(const RequestContext& asked);
/// The `piece` as a hex digit.
Response piece(const RequestContext& asked);
/// The `move` by its plain name.
Response move_named(const RequestContext& asked);

// search_answers.cpp

Response analysis(const RequestContext& asked);
Response review(const RequestContext& asked);
/// The review of the last move alone, so that the page never has a move judged twice.
Response judgement(const RequestContext& asked);
Response why(const RequestContext& asked);
/// Of the best moves, or of the move `only`, so that the page can show each as it comes.
Response traps(const RequestContext& asked);
/// Which turns with the piece in hand lose.
Response replies(const RequestContext& asked);
/// The solver's turn at a `strength`, within `milliseconds`: its `move`, and any `gift` after it.
Response move(const RequestContext& asked);
/// A position to win in `goal` placements, or to draw if that is 0.
Response puzzle(const RequestContext& asked);
/// A line of JSON, and then the report for people.
Response graded_match(const RequestContext& asked);
Response kernel(const RequestContext& asked);

// array_answers.cpp: bytes as in rows.hpp. Packed rows are all the boards, and then all the pieces.

/// Plain positions, one to a line, as packed rows.
Response packed_text(const RequestContext& asked);
/// Packed rows in the user's numbers: a line of JSON with any notes, and then the rows in ours.
Response packed_numbers(const RequestContext& asked);
/// For packed rows: the rows, their outcomes and distances, and with `analyze` those of their
/// moves.
Response values(const RequestContext& asked);
/// The same for a sample.
Response sample(const RequestContext& asked);
/// Such arrays, with each row under a random symmetry.
Response augmented(const RequestContext& asked);
/// The board symmetries as `squares`, and the piece symmetries as `pieces`, in JSON.
Response symmetries(const RequestContext& asked);

}  // namespace quarto::api::answers
