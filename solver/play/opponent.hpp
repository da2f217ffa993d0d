// The solver as a player, at several strengths.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "base/control.hpp"
#include "game/random.hpp"
#include "quarto/solver.hpp"

namespace quarto {

/// Any number from 0 to 20. Those without a name look further in some turns than in others.
enum class Strength : std::uint8_t {
    random = 0,   ///< any legal move
    novice = 5,   ///< looks 1 placement ahead: takes a win, and gives a safe piece if one is left
    casual = 10,  ///< looks 3 placements ahead
    strong = 15,  ///< looks 5 placements ahead
    perfect =
        20,  ///< the fastest win, the slowest loss, and of equals the likeliest to draw an error
};

inline constexpr auto all_strengths = [] {
    std::array<Strength, static_cast<std::size_t>(Strength::perfect) + 1> all{};
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<Strength>(i);
    return all;
}();

/// Its name, or else its number.
std::string to_string(Strength strength);
/// From either. The second throws InputError, with the choices.
std::optional<Strength> strength_named(std::string_view text);
Strength parse_strength(std::string_view text);

/// A whole turn.
struct ChosenTurn {
    Move first;
    std::optional<Piece> gift{};   ///< after a placement that does not end the game
    std::optional<Value> value{};  ///< the position's, if this turn is proven to keep it
};

/// "7", "b3:7" or "b3", as `play_turn` reads it.
std::string to_string(const ChosenTurn& choice);

/// A line that can be called is called, and chance decides among equals. If the control stops, no
/// turn is proven to be better than the one chosen. Throws InputError if there is no legal move.
ChosenTurn choose_turn(const Solver& solver, const Position& position, Strength strength,
                       Random& random, Control& control);

}  // namespace quarto
