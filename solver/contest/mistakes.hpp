// The few blunders that a report shows.
#pragma once

#include <vector>

#include "game/game.hpp"
#include "quarto/value.hpp"

namespace quarto {

/// A move that worsened the outcome.
struct Mistake {
    std::size_t index;  ///< of its game in the match, or of its question in the exam
    Game game;          ///< up to and including the move
    Value value;        ///< of the move
    std::vector<Move> best;
    Value best_value;

    [[nodiscard]] Move move() const { return game.moves().back(); }
    [[nodiscard]] const Position& position() const { return game.states().end()[-2].position; }
};

/// The five worst, in different positions. The greatest fall comes first. Of equal falls, the one
/// whose result was nearest does, since a bot should have seen it.
class WorstMistakes {
public:
    void add(Mistake mistake);

    [[nodiscard]] bool empty() const { return kept_.empty(); }
    [[nodiscard]] auto begin() const { return kept_.begin(); }
    [[nodiscard]] auto end() const { return kept_.end(); }

private:
    std::vector<Mistake> kept_;
};

}  // namespace quarto
