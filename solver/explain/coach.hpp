// A mistake, a game or a position in sentences, for a player who knows pieces by their looks.
// tests/explain/listener.hpp reads the sentences back, and checks each one.
#pragma once

#include "explain/review.hpp"
#include "explain/story.hpp"

namespace quarto {

/// A mistake in words.
struct Account {
    std::string deed;               ///< what was played, and what was wrong with that
    Story story{};                  ///< how its tactic goes
    std::string remedy{};           ///< the turn that would have held
    bool story_is_remedy = false;   ///< of a tactic that was missed
    std::vector<Threat> threats{};  ///< those that `deed` speaks of

    [[nodiscard]] std::string text() const;
    /// Without the story.
    [[nodiscard]] std::string brief() const;
};

/// The voice's actor made the mistake.
Account account_of(const Rules& rules, const Fault& fault, const Voice& voice = {});
/// The voice's actor is the player of the lesson's half-move.
Account account_of(const Game& game, const Review& review, const Lesson& lesson,
                   const Voice& voice = {});

/// What was wrong, without giving the better move away.
Account refute(const Rules& rules, const Fault& fault, const Voice& voice = {});

/// Who won, and at which move the game turned.
std::string overview(const Game& game, const Review& review, const Cast& cast = by_order());

/// For the player to act: the outcome, the moves to choose from, and the pieces that win at once.
/// Requires the values of all moves, and no line to call.
std::string advise(const Rules& rules, const Position& position, const Result& result);

}  // namespace quarto
