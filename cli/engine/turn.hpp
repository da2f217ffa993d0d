// A move of the Universal Game Interface is a whole turn: "7" gives, "b3:7" places and then gives,
// and "b3" is a placement that ends the game. Nobody has to call a line.
#pragma once

#include <string>
#include <string_view>

#include "analysis/opponent.hpp"
#include "game/game.hpp"

namespace quarto::cli {

/// Referees keep the value of an option in an int.
inline constexpr std::uint64_t largest_ugi_seed = INT32_MAX;

/// Plays a turn, and returns it in its plain spelling. A gift after a placement that ends the game
/// is ignored. Throws InputError, and changes nothing, if the turn is not legal.
std::string play_turn(Game& game, std::string_view turn);

/// The query's limits hold for the whole turn. Requires a game that is not over.
std::string choose_turn(const Solver& solver, const Position& position, Strength strength,
                        Random& random, const Query& query = {});

}  // namespace quarto::cli
