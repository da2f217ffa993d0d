// What a text looks like. A damaged board or move still has its shape, so that it is refused as
// what it is and never passed over.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "readers/tree.hpp"

namespace quarto {

/// Four signs, a character to a square: ".b5." or "----".
bool is_run(std::string_view word);
/// Sixteen signs, and perhaps one more for the piece in hand.
bool is_whole_run(std::string_view word);

/// A piece, or a mark for none.
bool is_cell(std::string_view text);
bool is_cell(const Node& node);

/// The length of the board in signs that starts the text, or 0.
std::size_t spelled_length(std::string_view text);
/// Where a board starts in the text: in signs, in a list or in brackets.
std::optional<std::size_t> board_start(std::string_view text);
inline bool holds_board(std::string_view text) { return board_start(text).has_value(); }
/// Also for a list of cells or of rows, and for a map from squares.
bool holds_board(const Node& node);

/// A word for each half-move, and "1." for a move's number. Marks such as ! and ? are dropped.
std::vector<std::string> move_words(std::string_view text);
/// For "12." or "12)".
std::optional<int> move_number_in(std::string_view word);

/// Whether any word is a square.
bool names_square(std::string_view text);
/// Whether it is pieces and squares, with no word of prose: "Room B2" is not.
bool looks_like_moves(std::string_view text);
/// Short words alone, such as a mistyped row of a grid or a record.
bool is_fragment(std::string_view text);

}  // namespace quarto
