// The one drawing of the pieces, for the page, its download and --svg.
#pragma once

#include <string>

#include "quarto/rules.hpp"

namespace quarto {

inline constexpr const char* svg_type = "image/svg+xml";

/// An SVG file of one piece, standing in a square of 100 by 100.
std::string piece_svg(Piece piece);

/// An SVG file of the board with any line to call and any void one marked, the piece in hand and
/// those left to give.
std::string board_svg(const Rules& rules, const Position& position);

/// Whether a file that starts so is such a picture, and not one that a person drew.
bool starts_as_board_svg(std::string_view start);

}  // namespace quarto
