// Pieces and numbers as a player with a wooden set would say them.
#pragma once

#include <string>

#include "quarto/pieces.hpp"

namespace quarto {

/// "the tall dark round solid piece"
std::string the_piece(Piece piece);

/// Exactly these of the pool, by their traits where that is shorter: "any short piece", or "any
/// dark hollow piece or the tall light round solid piece". Requires a piece.
std::string any_of_pieces(PieceSet pieces, PieceSet pool);

/// From "none" to "sixteen", and from "first" to "sixteenth".
std::string_view number_word(int number);
std::string_view ordinal_word(int number);

}  // namespace quarto
