// Which of a game's mistakes to teach.
#pragma once

#include "explain/review.hpp"

namespace quarto {

/// The loser's last blunder that has a name, or else the last that anyone could see. In a game that
/// nobody has lost, both players' blunders count. Empty if there is none.
std::optional<Lesson> choose_lesson(const Solver& solver, const Game& game, const Review& review,
                                    Control& control);

/// The tactic that the gift with this index was, with the placement before it.
std::optional<Tactic> tactic_played(const Game& game, std::size_t index);

/// The tactic that left the loser no safe gift, if the game was won so.
std::optional<Tactic> final_tactic(const Game& game);

}  // namespace quarto
