// What lies in the hidden part of a quarto_position.
#pragma once

#include <cstring>

#include "game/game.hpp"
#include "quarto/quarto.h"

namespace quarto {

struct PlainGame {
    Rules rules;
    GameState state;
    Calls calls = Calls::automatic;
};

static_assert(std::is_trivially_copyable_v<PlainGame> &&
              sizeof(PlainGame) <= sizeof(quarto_position::hidden));

inline PlainGame unpacked(const quarto_position& position) {
    PlainGame game;
    std::memcpy(static_cast<void*>(&game), position.hidden, sizeof game);
    return game;
}

quarto_position packed(const PlainGame& game);

/// Throws InputError.
Move move_numbered(int number);

constexpr int number_of(Move move) {
    if (move == Move::call()) return QUARTO_CALL;
    if (move == Move::pass()) return QUARTO_PASS;
    const int first = move.kind() == Move::Kind::give ? QUARTO_GIVE : QUARTO_PLACE;
    return first + static_cast<int>(move.square().index());
}

}  // namespace quarto
