// Lines that one more piece would complete, and how to say so.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "quarto/rules.hpp"

namespace quarto {

struct Threat {
    SquareSet line;
    Square gap;       ///< the line's one empty square
    TraitSet traits;  ///< those on which its three pieces agree with one of `pieces`
    PieceSet pieces;  ///< those that would complete it
};

/// The lines that one of the pieces would complete.
std::vector<Threat> threats(const Rules& rules, const Position& position, PieceSet pieces);
/// The live threats: the lines that the piece in hand or one in the pool would complete.
std::vector<Threat> threats(const Rules& rules, const Position& position);

/// The same, apart for each trait.
std::vector<Threat> single_threats(const Rules& rules, const Position& position, PieceSet pieces);

SquareSet gaps_of(std::span<const Threat> some);
/// The pieces that win by one of them, unless its gap is blocked.
PieceSet winners_of(std::span<const Threat> some, SquareSet blocked = {});

/// Leaves out threats, the narrowest first, for as long as the others are `enough`.
std::vector<Threat> fewest(std::vector<Threat> some,
                           const std::function<bool(std::span<const Threat>)>& enough);
/// Few threats, each with a single trait, by which all of these pieces win that can.
std::vector<Threat> threats_covering(const Rules& rules, const Position& position, PieceSet pieces);

/// "row 2", "column c", "diagonal a1-d4", "block a1-b2", "large block a1-c3" or "the set of
/// corners". Any other lists all its squares: "diamond b1-a2-c2-b3" or "line a1-b1-c1-a2".
std::string line_name(SquareSet line);

/// What the pieces on a line share: "row 2 holds three tall pieces".
std::string describe_line(const Position& position, SquareSet line, TraitSet traits);

}  // namespace quarto
