// What the games of a match say about each side.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "contest/interval.hpp"
#include "contest/referee.hpp"

namespace quarto {

/// A stretch of the game, by the pieces on the board before a decision.
struct Phase {
    std::string_view name;
    int fewest;
    int most;
};

inline constexpr std::array<Phase, 3> phases{
    {{"early", 0, 5}, {"middle", 6, 10}, {"late", 11, 15}}};

/// An index into `phases`. The last also has a call on the full board.
std::size_t phase_index(const Position& position);

/// Each placement and each gift is a decision.
struct Tally {
    int decisions = 0;
    int inaccuracies = 0;
    int blunders = 0;

    void add(Verdict verdict);

    /// Both require a decision. The interval is Wilson's, at 95%.
    [[nodiscard]] double blunder_rate() const { return 1.0 * blunders / decisions; }
    [[nodiscard]] Interval blunder_interval() const;
};

inline constexpr std::size_t most_blunders = 5;

/// The lower, the worse: the greatest fall first. Then a mistake whose result was near, since a bot
/// should have seen it.
std::pair<int, int> blunder_rank(const Value& played, const Value& best);

struct Blunder {
    std::size_t game_index;
    Game game;  ///< up to and including the move
    ReviewedMove move;

    [[nodiscard]] const Position& position() const { return game.states().end()[-2].position; }
};

struct Grades {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int forfeits = 0;  ///< among the losses
    std::array<Tally, phases.size()> by_phase{};
    Tally overall;
    int turns = 0;
    double mean_seconds = 0;
    double longest_seconds = 0;
    /// Five at most, in different positions.
    std::vector<Blunder> worst;

    [[nodiscard]] double score() const { return wins + draws / 2.0; }
    /// In points, like the score. Requires a game.
    [[nodiscard]] Interval score_interval() const;
};

Grades grade(std::span<const PlayedGame> games, Side side);

}  // namespace quarto
