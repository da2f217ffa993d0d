// The games of a match, with every decision reviewed.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "contest/contestant.hpp"
#include "explain/review.hpp"
#include "play/opponent.hpp"

namespace quarto {

/// The bot under test is side 0, and its opponent side 1.
using Side = std::size_t;
inline constexpr std::array<std::string_view, 2> side_names{"bot", "opponent"};

struct MatchTerms {
    static constexpr int longest_opening = 12;

    Strength strength = Strength::perfect;  ///< the solver's, where it plays
    int opening = 2;                        ///< pieces placed at random before the sides take over
    std::uint64_t seed = 0;
    bool graded = true;  ///< whether the decisions are reviewed
};

struct PlayedGame {
    Game game;
    Side first = 0;                              ///< the side that is the first player
    std::optional<Side> winner{};                ///< empty after a draw
    std::optional<Forfeit> forfeit{};            ///< by the loser
    std::vector<ReviewedMove> decisions{};       ///< the game's moves after the opening
    std::array<std::vector<double>, 2> times{};  ///< the seconds of each turn, by side

    [[nodiscard]] Side side_of(Player player) const {
        return player == Player::first ? first : 1 - first;
    }
};

struct Match {
    Rules rules;
    std::uint64_t seed = 0;
    std::array<std::string, 2> names{};  ///< by side
    bool against_solver = true;
    std::vector<PlayedGame> games{};
};

class Referee {
public:
    /// The solver plays a side that is null. All that is passed must outlive the referee.
    Referee(const Solver& solver, const MatchTerms& terms, std::array<Contestant*, 2> sides,
            const std::atomic<bool>* cancel = nullptr);

    /// Adds a game to the match, unless it is cancelled first; then false.
    /// The first two games share an opening, with the sides swapped, and so on.
    bool play_game();

    [[nodiscard]] const Match& match() const { return match_; }

private:
    /// Plays to the end of the game, or to a forfeit.
    void contest(PlayedGame& played, Random& random);
    void take_turn(PlayedGame& played, Side side, Random& random);
    void take_names();

    const Solver& solver_;
    MatchTerms terms_;
    std::array<Contestant*, 2> sides_;
    Query query_;
    Match match_;
};

}  // namespace quarto
