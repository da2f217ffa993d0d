// The solver as a player, at several strengths.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "game/random.hpp"
#include "quarto/solver.hpp"

namespace quarto {

enum class Strength : std::uint8_t {
    random,   ///< any legal move
    novice,   ///< looks 1 placement ahead: takes a win, and gives none away if it can help it
    casual,   ///< looks 3 placements ahead
    strong,   ///< looks 5 placements ahead
    perfect,  ///< the most trap-laden of the best moves; so the fastest win and the slowest loss
};

inline constexpr std::array all_strengths{Strength::random, Strength::novice, Strength::casual,
                                          Strength::strong, Strength::perfect};

std::string to_string(Strength strength);
/// Throws InputError, with the names.
Strength parse_strength(std::string_view text);

/// One half-move; a line that can be called is called. Chance decides among equals.
/// The query's limits hold for the whole choice, and `weak` is ignored. At a limit the move is
/// the best that is known by then. Throws InputError if there is no legal move.
Move choose_move(const Solver& solver, const Position& position, Strength strength, Random& random,
                 const Query& query = {});

}  // namespace quarto
