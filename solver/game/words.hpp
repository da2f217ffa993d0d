// Pieces, rules and games in words, beyond the names of quarto/names.hpp.
#pragma once

#include <array>

#include "base/text.hpp"
#include "game/game.hpp"
#include "quarto/names.hpp"

namespace quarto {

/// Entry i names value i % 2 of trait i / 2 % 4. Output uses the first row.
inline constexpr std::array<std::string_view, 24> adjectives{
    "light", "dark",  "short", "tall", "round",    "square", "solid",  "hollow",  //
    "white", "black", "small", "big",  "cylinder", "prism",  "full",   "empty",   //
    "pale",  "brown", "low",   "high", "circle",   "cube",   "filled", "holed"};

/// Moves, pieces, squares, lines or traits, each by its name.
template <class Items>
std::vector<std::string> names(const Items& items) {
    std::vector<std::string> list;
    list.reserve(static_cast<std::size_t>(items.size()));
    for (const auto item : items) list.push_back(to_string(item));
    return list;
}

/// "3, 6 or a"
template <class Items>
std::string one_of(const Items& items) {
    return listed(names(items), "or");
}

/// The word for the piece's value of the trait, such as "tall".
std::string_view adjective(Piece piece, Trait trait);
/// "dark tall round hollow"
std::string in_words(Piece piece);
/// "squares rules", "standard rules, only color,top" or "lines rows,corners"
std::string in_words(const Rules& rules);

/// " --rules torus --traits top", or nothing for the defaults.
std::string as_options(const Rules& rules);

/// "0123/..../..../....  (squares rules, lapsed)", which reads back as that position.
std::string heading(const Rules& rules, const Position& position);

/// The rules that a layout's name and a list of lines state; standard if neither is there. The name
/// beside a list must be "custom" or the layout that the list is.
Rules parse_rules(const std::optional<std::string>& name, const std::optional<std::string>& lines,
                  TraitSet traits = TraitSet::all());

std::string to_string(const std::vector<Move>& moves);
std::string to_string(Player player);      ///< "first"
std::string to_string(GameResult result);  ///< "first", "second", "draw" or "unfinished"
std::string to_string(Calls calls);        ///< "auto" or "manual"
Calls parse_calls(std::string_view text);

}  // namespace quarto
