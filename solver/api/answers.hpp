// The answers that routes.cpp has paths for. Each throws InputError for bad input.
#pragma once

#include "api/call.hpp"

namespace quarto::api::answers {

// reading_answers.cpp: no search.

/// The `game_json` of the position in the body, with its `piece` or that piece's `number`.
Response position_read(const Call& call);
/// The same of the record in the body.
Response record_read(const Call& call);
/// The view of the body, which may be either.
Response pasted(const Call& call);
/// With `playing`, as `players_view_json` gives it.
Response view(const Call& call);
Response drawing(const Call& call);
Response record(const Call& call);
Response canonical_form(const Call& call);
/// The `numbering`: its `pieces` as sixteen hex digits, and its usual `first` number.
Response numbering(const Call& call);
/// The `piece` as a hex digit.
Response piece(const Call& call);
/// The `move` by its plain name.
Response move_named(const Call& call);

// search_answers.cpp

Response analysis(const Call& call);
Response review(const Call& call);
/// The review of the last move alone, so that the page never has a move judged twice.
Response judgement(const Call& call);
Response why(const Call& call);
/// Of the best moves, or of the move `only`, so that the page can show each as it comes.
Response traps(const Call& call);
/// Which turns with the piece in hand lose.
Response replies(const Call& call);
/// The solver's turn at a `strength`, within `milliseconds`: its `move`, and any `gift` after it.
Response move(const Call& call);
/// A position to win in `goal` placements, or to draw if that is 0.
Response puzzle(const Call& call);
/// A line of JSON, and then the report for people.
Response graded_match(const Call& call);
Response kernel(const Call& call);

// array_answers.cpp: bytes as in rows.hpp. Packed rows are all the boards, and then all the pieces.

/// Plain positions, one to a line, as packed rows.
Response packed_text(const Call& call);
/// Packed rows in the user's numbers: a line of JSON with any notes, and then the rows in ours.
Response packed_numbers(const Call& call);
/// For packed rows: the rows, their outcomes and distances, and with `analyze` those of their
/// moves.
Response values(const Call& call);
/// The same for a sample.
Response sample(const Call& call);
/// Such arrays, with each row under a random symmetry.
Response augmented(const Call& call);
/// The board symmetries as `squares`, and the piece symmetries as `pieces`, in JSON.
Response symmetries(const Call& call);

}  // namespace quarto::api::answers
