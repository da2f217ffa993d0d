// A blunder, a game or a position in sentences, for a player who knows pieces by their looks.
// Every claim is read off the board or off a best variation; tests/explain/coach_test.cpp reads
// the sentences back and checks each one.
#pragma once

#include "explain/review.hpp"
#include "explain/voice.hpp"

namespace quarto {

/// What was played, what that allowed and why, and what would have held. Requires a blunder's
/// lesson.
std::string explain_blunder(const Rules& rules, const ReviewedMove& blunder,
                            const Voice& voice = {});

/// The same, without giving the better move away.
std::string refute_blunder(const Rules& rules, const ReviewedMove& blunder,
                           const Voice& voice = {});

/// The lines that the explanation speaks of.
std::vector<SquareSet> lines_at_stake(const Rules& rules, const ReviewedMove& blunder);

/// Who won, and at which move the game turned.
std::string overview(const Game& game, const Review& review, const Cast& cast = by_order());

/// For the player to act: the outcome, the moves to choose from, and the pieces that win at once.
/// Requires the values of all moves, and no line to call. With the reasons, also who runs out of
/// safe pieces.
std::string advise(const Rules& rules, const Position& position, const Result& result,
                   const Why* why = nullptr);

}  // namespace quarto
