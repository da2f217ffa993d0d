// From the value of a board's field to its sixteen squares.
#pragma once

#include "readers/counting.hpp"
#include "readers/meanings.hpp"

namespace quarto {

struct BoardField {
    WrittenBoard board{};
    WrittenPiece hand{};  ///< that of a plain position
};

/// A plain position, a list of cells or of rows, a map from squares to pieces, or a list of objects
/// that each state a square. Throws InputError.
BoardField read_board(const Node& node, const Meanings& meanings, std::optional<int> count_from);

}  // namespace quarto
