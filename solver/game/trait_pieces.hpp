#pragma once

#include <array>

#include "quarto/pieces.hpp"

namespace quarto {

/// By trait: the dark pieces, the tall, the square and the hollow.
inline constexpr std::array<PieceSet, Trait::count> pieces_with{PieceSet(0xaaaa), PieceSet(0xcccc),
                                                                PieceSet(0xf0f0), PieceSet(0xff00)};

}  // namespace quarto
