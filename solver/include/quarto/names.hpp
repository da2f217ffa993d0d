// The plain notation, which all output uses. The parsers throw InputError.
#pragma once

#include <string>
#include <string_view>

#include "quarto/error.hpp"
#include "quarto/rules.hpp"
#include "quarto/value.hpp"

namespace quarto {

std::string to_string(Piece piece);               ///< "b"
std::string to_string(Square square);             ///< "c4"
std::string to_string(SquareSet squares);         ///< "a1b2c3d4"
std::string to_string(Move move);                 ///< "b", "c4", "quarto" or "pass"
std::string to_string(const Position& position);  ///< ".b5./..../..e./.f8.:1"
std::string to_string(Layout layout);             ///< "standard"
std::string to_string(Trait trait);               ///< "color"
std::string to_string(TraitSet traits);           ///< "color,height"
std::string to_string(Outcome outcome);           ///< "win"
std::string to_string(const Value& value);        ///< "win 5" or "draw"

Layout parse_layout(std::string_view text);
TraitSet parse_traits(std::string_view text);

/// A list such as "rows,columns,a1b2c3d4". An item is four squares or one of the families rows,
/// columns, diagonals, blocks, large-blocks, corners, diamonds and tilted.
Rules parse_lines(std::string_view list, TraitSet traits = TraitSet::all());
/// A list that `parse_lines` reads back: the whole families, then the other lines.
std::string lines_text(const Rules& rules);

}  // namespace quarto
