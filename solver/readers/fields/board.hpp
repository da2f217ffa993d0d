// The value of a field that holds a board.
//
//     position = board [[":"] piece] [rules]
//     board    = "start" | run 3 * (("/" | " " | "|") run) | 16 * sign [sign] | gamescrafters
//              | 16 * cell | grid | literal
//     rules    = "(" (layout " rules" | "lines " lines) [", only " traits] [", lapsed"] ")"
//              | {setting "=" value}
#pragma once

#include "readers/fields/counting.hpp"
#include "readers/fields/fields.hpp"

namespace quarto {

struct BoardField {
    WrittenBoard board{};
    WrittenPiece hand{};
};

/// The text before any rules at its end, which are added to the record. Throws InputError.
std::string_view without_rules(std::string_view text, Line line, Record& record);

/// `count_from` is for cells that state their squares in numbers. Throws InputError.
BoardField read_board(const Node& node, const Meanings& meanings, std::optional<int> count_from);

/// Whether a list that stands alone is one board, perhaps with the piece in hand.
bool is_whole_board(const Node& list, const Meanings& meanings);

}  // namespace quarto
