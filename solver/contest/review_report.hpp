// The reviews of several files, for people and for programs.
#pragma once

#include <string>

#include "contest/review_summary.hpp"

namespace quarto {

std::string summary_text(const ReviewSummary& summary);

/// One line each, with its end: the review of a game with its `file`, and `games` and `players`.
std::string review_json_line(const std::string& file, const Game& game, const Review& review);
std::string summary_json_line(const ReviewSummary& summary);

}  // namespace quarto
