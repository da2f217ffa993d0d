// Pieces and numbers as a player with a wooden set would say them.
#pragma once

#include <string>

#include "quarto/pieces.hpp"

namespace quarto {

/// "the dark tall round solid piece"
std::string the_piece(Piece piece);

/// Exactly these of the pool, by their traits where that is shorter: "any short piece", or "any
/// dark hollow piece or the light tall round solid piece". Requires a piece.
std::string any_of_pieces(PieceSet pieces, PieceSet pool);

/// From "none" to "sixteen".
std::string_view number_word(int number);

}  // namespace quarto
