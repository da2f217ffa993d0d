// One call to the solver: from scores to a value, a line and the values of moves.
//
// The calling rule is applied here. Moves are chosen by exact answers alone, in a fixed order, so
// nothing depends on how the oracle found them.
#pragma once

#include "analysis/oracle.hpp"

namespace quarto {

class Inquiry {
public:
    /// Finds the position's value.
    Inquiry(const Oracle& oracle, const Position& position, const Query& query);

    Inquiry& with_line();
    Inquiry& with_moves();
    [[nodiscard]] Result result();

private:
    ScoreRange score(const Position& position);
    /// The first move that keeps the score. Empty if the call was stopped.
    std::optional<Move> best_move(const Position& position, Score score);
    [[nodiscard]] Bounds bounds(ScoreRange range) const;

    const Oracle& oracle_;
    const Rules& rules_;
    Position position_;
    search::Control control_;
    ScoreRange range_;
    Result result_;
};

}  // namespace quarto
