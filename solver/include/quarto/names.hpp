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
std::string to_string(Move move);                 ///< "b", "c4" or "quarto"
std::string to_string(const Position& position);  ///< ".b5./..../..e./.f8.:1"
std::string to_string(Layout layout);             ///< "standard"
std::string to_string(Trait trait);               ///< "color"
std::string to_string(TraitSet traits);           ///< "color,height"
std::string to_string(Outcome outcome);           ///< "win"
std::string to_string(const Value& value);        ///< "win 5" or "draw"

Layout parse_layout(std::string_view text);
TraitSet parse_traits(std::string_view text);

}  // namespace quarto
