// The small board of a lesson.
#pragma once

#include "explain/coach.hpp"

namespace quarto::cli {

/// The position, with the placements of the account's story numbered in their order, and then the
/// pieces still to come. The board has only the traits that are spoken of.
std::string draw_diagram(const Rules& rules, const Position& start, const Account& account);

}  // namespace quarto::cli
