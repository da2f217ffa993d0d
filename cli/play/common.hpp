// What play and puzzle share.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cli/options/arguments.hpp"
#include "cli/terminal/prompt.hpp"
#include "quarto/position.hpp"

namespace quarto::cli {

/// --seed, or else a fresh one that is short enough to type.
std::uint64_t read_or_draw_seed(const Arguments& arguments);

/// The moves in a reply, which may say "give" and "place on". Throws InputError.
std::vector<Move> typed_moves(const Reply& reply);

/// The board with the name of each empty square on it, in case its heading has scrolled away.
std::string draw_named_board(const Position& position);

/// "place b (dark tall round hollow)" or "give a piece"
std::string say_action(const Position& position);

/// Why a reply was refused, and an example of a move that is possible.
std::string say_mistake(std::string_view error, const Position& position);

bool wants_to_quit(const std::optional<Reply>& reply);

}  // namespace quarto::cli
