// One call to the solver: from scores to a value, a line and the values of moves.
//
// The calling rule is applied here. Moves are chosen by exact answers alone, in a fixed order, so
// nothing depends on how the oracle found them.
#pragma once

#include "core/oracle.hpp"
#include "quarto/solver.hpp"

namespace quarto {

class Inquiry {
public:
    /// Finds the position's value.
    Inquiry(const Oracle& oracle, const Position& position, Control& control);

    [[nodiscard]] Result answer(bool with_line, bool with_moves) &&;

private:
    void add_line();
    void add_moves();
    ScoreRange score(const Position& position);
    std::optional<Value> value_of(Move move);
    /// The first move that keeps the score. Empty if the call was stopped.
    std::optional<Move> best_move(const Position& position, Score score);
    /// For each move, the index of the first that is alike under symmetry.
    [[nodiscard]] std::vector<std::size_t> first_alike(const Position& position,
                                                       std::span<const Move> moves) const;
    [[nodiscard]] Bounds bounds(ScoreRange range) const;

    const Oracle& oracle_;
    const Rules& rules_;
    Position position_;
    Control& control_;
    ScoreRange range_;
    Result result_;
};

}  // namespace quarto
