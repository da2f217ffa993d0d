// Pieces as a player with a wooden set would say them: by no more traits than it takes to tell them
// from the others of the pool, and by none that the rules do not count.
#pragma once

#include <string>

#include "quarto/rules.hpp"

namespace quarto {

/// The fewest that tell it from the others.
TraitSet telling_traits(const Rules& rules, Piece piece, PieceSet pool);

/// "the tall piece", or "a tall piece" where the rules make several alike.
std::string one_piece(const Rules& rules, Piece piece, PieceSet pool,
                      std::string_view noun = "piece");

/// As many of these as one phrase can name: "any short piece" or "the dark tall piece".
/// Requires a piece, and with each all those of the pool that the rules make like it.
std::string some_of_pieces(const Rules& rules, PieceSet pieces, PieceSet pool);

/// Exactly these: "any dark hollow piece or the light round piece". It requires the same.
std::string any_of_pieces(const Rules& rules, PieceSet pieces, PieceSet pool);

}  // namespace quarto
