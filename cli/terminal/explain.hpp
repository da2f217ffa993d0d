// The reasons behind values, as text for people, within 80 columns.
#pragma once

#include "cli/terminal/render.hpp"
#include "explain/traps.hpp"
#include "explain/why.hpp"

namespace quarto::cli {

/// "win 3", or "unknown".
std::string say_known(const std::optional<Value>& value);

/// The heading, the board and the pieces, with each move's value on its square or piece.
std::string draw_values(const Rules& rules, const Position& position,
                        const std::vector<MoveValue>& moves);

/// The moves of each value on a line of their own.
std::string list_moves(const std::vector<MoveValue>& moves);

/// "row 1 holds four short pieces", for each line that can be called. No line end.
std::string say_lines(const Rules& rules, const Position& position);

/// A row for each line that has lapsed, which would otherwise look like a win.
std::string say_void(const Rules& rules, const Position& position, std::string_view start = "");

/// Who won and with which line, or that nobody did. No line end.
std::string say_ending(const Game& game, const Cast& cast = by_order());

/// Every live threat, with the pieces that would complete it.
std::string say_threats(const Rules& rules, const Position& position);

/// The tactic, the safe gifts now and along the line, and any short strategy in full.
std::string say_why(const Rules& rules, const Why& why, std::string_view name = "");

/// The ranking, and then the losing replies to each move.
std::string say_traps(const std::vector<Traps>& ranking);

}  // namespace quarto::cli
