// What has been proven about each turn of one position.
//
// The position itself is never asked about, only its turns. So whatever is known of its score comes
// with a turn that achieves it, and a search that is cut short has nothing to throw away.
#pragma once

#include <vector>

#include "core/scores.hpp"
#include "play/turn.hpp"

namespace quarto {

struct ScoredTurn {
    Turn turn;
    Position after;
    ScoreRange range;  ///< for the player who makes the turn
    std::size_t kind;  ///< turns of one kind are known to be alike under symmetry
};

class TurnScores {
public:
    /// Requires a position whose game goes on after any placement.
    TurnScores(const Solver& solver, const Position& position, Control& control);

    /// In ascending order.
    [[nodiscard]] std::vector<ScoredTurn>& turns() { return turns_; }
    /// Forgets the turns that place elsewhere.
    void keep_only(Square square);
    /// Takes what the tables know, and forgets the placements that they show to be worse than
    /// another. The turns that leave the fewest replies are then asked about first: they tend to
    /// have the smallest proofs. Turns that are alike are solved once. For a short horizon all this
    /// would cost more than the questions do.
    void prepare_for_deep_search();

    /// The score that the best turns reach, where a game that ends more than `horizon` placements
    /// from now counts as drawn. One turn is then proven to reach it. Empty if the control stopped.
    std::optional<Score> secure(int horizon = Square::count);

    /// False also if the control stopped.
    bool reaches(ScoredTurn& turn, Score target);

    /// The turn with the best proven outcome, and of those the one that may yet be best.
    [[nodiscard]] const ScoredTurn& best_known() const;

private:
    void ask_in_ascending_order();
    void find_alike_turns();
    /// Empty if the control stopped.
    std::optional<bool> any_reaches(Score target);

    const Solver& solver_;
    Control& control_;
    Position position_;
    std::vector<ScoredTurn> turns_;
    std::vector<std::size_t> order_;  ///< of the questions
    bool knows_kinds_ = false;  ///< until then each turn is alone, and no question looks for others
};

}  // namespace quarto
