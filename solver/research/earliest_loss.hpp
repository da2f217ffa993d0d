// How soon a player who is not lost can make a move that loses.
#pragma once

#include "base/control.hpp"
#include "quarto/rules.hpp"
#include "quarto/settings.hpp"
#include "quarto/value.hpp"

namespace quarto {

struct LosingMove {
    std::vector<Move> moves;  ///< from the empty board; the last is the one that loses
    Value before;             ///< what its player could have had
    Value after;              ///< the move's value
};

/// Either is empty if the game has no such move.
struct EarliestLosses {
    std::optional<LosingMove> any;
    /// Leaves out the gifts of a piece that wins at once.
    std::optional<LosingMove> delayed;
};

/// Goes through all classes of positions, half-move by half-move. Empty if the control stopped
/// first.
std::optional<EarliestLosses> find_earliest_losses(const Rules& rules, const Settings& settings,
                                                   Control& control);

}  // namespace quarto
