// The rest of the plain notation, beyond quarto/names.hpp: words, games, records and rows.
#pragma once

#include <array>

#include "game/game.hpp"
#include "quarto/names.hpp"

namespace quarto {

/// Entry i names value i % 2 of trait i / 2 % 4. Output uses the first row.
inline constexpr std::array<std::string_view, 24> adjectives{
    "light", "dark",  "short", "tall", "round",    "square", "solid",  "hollow",  //
    "white", "black", "small", "big",  "cylinder", "prism",  "full",   "empty",   //
    "pale",  "brown", "low",   "high", "circle",   "cube",   "filled", "holed"};

/// The word for the piece's value of the trait, such as "tall".
std::string_view adjective(Piece piece, Trait trait);
/// "dark tall round hollow"
std::string in_words(Piece piece);
/// "squares rules", "standard rules, only color,top" or "lines rows,corners"
std::string in_words(const Rules& rules);

/// "0123/..../..../....  (squares rules, lapsed)", which reads back as that position.
std::string heading(const Rules& rules, const Position& position);

/// The rules that a layout's name and a list of lines state; standard if neither is there. The name
/// beside a list must be "custom" or the layout that the list is.
Rules parse_rules(const std::optional<std::string>& name, const std::optional<std::string>& lines,
                  TraitSet traits = TraitSet::all());

/// Of the first and the second player; empty where there is none.
using PlayerNames = std::array<std::string, 2>;

/// "# name: value", with its line end.
std::string setting_row(std::string_view name, std::string_view value);
/// The settings `rules` and, where those are custom, `lines`.
std::string lines_settings(const Rules& rules);

/// A game record, which means the same whatever game it is loaded into.
std::string write_record(const Game& game, const PlayerNames& players = {});

/// The moves of a game from the empty board, under the settings of any rules but the default ones.
std::string short_record(const Game& game);

std::string to_string(const std::vector<Move>& moves);
std::string to_string(Player player);      ///< "first"
std::string to_string(GameResult result);  ///< "first", "second", "draw" or "unfinished"
std::string to_string(Calls calls);        ///< "auto" or "manual"
Calls parse_calls(std::string_view text);

}  // namespace quarto
