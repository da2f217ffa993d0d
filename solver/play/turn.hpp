// A move of the Universal Game Interface is a whole turn: "7" gives, "b3:7" places and then gives,
// and "b3" is a placement that ends the game. Nobody has to call a line.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"
#include "quarto/names.hpp"

namespace quarto {

/// Referees keep the value of an option in an int.
inline constexpr std::uint64_t largest_ugi_seed = INT32_MAX;

/// A turn after which the game goes on.
struct Turn {
    std::optional<Square> square;  ///< empty if no piece was in hand
    Piece gift;

    bool operator==(const Turn&) const = default;
};

/// "7" or "b3:7"
inline std::string to_string(Turn turn) {
    return (turn.square ? to_string(*turn.square) + ':' : "") + to_string(turn.gift);
}

/// The turns that neither complete a line nor let the opponent do so, in ascending order.
std::vector<Turn> safe_turns(const Rules& rules, const Position& position);

/// A gift after a placement that ends the game is ignored.
/// Throws InputError, and changes nothing, if the turn is not legal.
void play_turn(Game& game, std::string_view turn);

/// The game's moves as turns: "7 b3:c a1".
std::string turns_text(const Game& game);

}  // namespace quarto
