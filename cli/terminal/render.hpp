// Positions and results as text for people, within 80 columns.
#pragma once

#include <array>
#include <string>

#include "game/words.hpp"
#include "quarto/solver.hpp"

namespace quarto::cli {

/// A short caption for each square or piece.
using Captions = std::array<std::string, 16>;

/// The board with its coordinates. Captions appear on the empty squares.
std::string draw_board(const Position& position, const Captions& captions = {});

/// The piece in hand and those left to give, with a caption beside each of the latter.
std::string list_pieces(const Position& position, const Captions& captions = {});

/// "give b (dark tall round hollow)", "place on c4" or "call quarto"
std::string say_move(Move move);

/// "The player to give loses in 9 placements."
std::string say_value(const GameState& state, const Value& value);

/// The value or its bounds, the best move and the line.
std::string say_result(const GameState& state, const Result& result);

/// The words after `start`, continued on lines that are indented as far as it reaches.
std::string wrapped(std::string_view text, std::string_view start = "");

/// "Label:  text", continued on indented lines.
std::string labelled(std::string_view label, std::string_view text);

/// Nodes by depth, the table's hit rate and the share of cut-offs on the first move.
std::string say_statistics(const Statistics& statistics);

}  // namespace quarto::cli
