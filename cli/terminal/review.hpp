// A review as text for people, within 80 columns.
#pragma once

#include "explain/review.hpp"

namespace quarto::cli {

/// Who won, and the lesson in a paragraph.
std::string say_lesson(const Game& game, const Review& review);

/// Who won, the lesson with its board, the other blunders in brief, the table of moves and each
/// player's summary. Without a cast or names, an explanation speaks to the player who erred.
std::string say_review(const Game& game, const Review& review,
                       const std::optional<Cast>& cast = {});

}  // namespace quarto::cli
