// Positions to solve: made up, with one solution up to symmetry, or taken from a game's mistakes.
#pragma once

#include <string>

#include "explain/fault.hpp"
#include "game/random.hpp"

namespace quarto {

inline constexpr int longest_puzzle = 9;

/// A draw, `Value{}`, or a win in 1 to `longest_puzzle` placements: an odd number begins with a
/// placement and an even one with a gift. The pattern is the one to win by, or in a draw to avoid.
struct Goal {
    Value value{};
    std::optional<Pattern> pattern{};
};

struct Puzzle {
    /// What it was asked for by. In one from a game, a slower win will do.
    enum class Source : std::uint8_t { value, pattern, game };

    Position position;
    Value value;
    std::vector<Move> solutions;       ///< the half-moves that keep the outcome
    std::optional<Pattern> pattern{};  ///< the one to play or to avoid
    Source source = Source::value;

    [[nodiscard]] bool is_from_game() const { return source == Source::game; }
};

/// Throws InputError if no puzzle can have this goal.
void check_goal(const Goal& goal);

/// To play the pattern and to avoid it; an own goal is only to avoid. With no pattern, a mix.
std::vector<Goal> usual_goals(std::optional<Pattern> pattern);

/// Searches random games. The query's limits hold for the whole search, and the result is empty if
/// one stops it. Throws InputError for an impossible goal, or one that is too rare under the rules.
std::optional<Puzzle> make_puzzle(const Solver& solver, const Goal& goal, Random& random,
                                  const Query& query = {});

/// The position before a blunder. Empty for a missed call, which leaves nothing to work out.
std::optional<Puzzle> puzzle_from(const Fault& fault);

/// "Place the piece in hand and win in 3 placements."
std::string describe_task(const Puzzle& puzzle);

struct Moral {
    std::string text;  ///< "That was a fork."
    Pattern pattern;
};

/// Of a puzzle that was solved by these moves. Empty if it has no tactic.
std::optional<Moral> moral_of(const Game& game);

}  // namespace quarto
