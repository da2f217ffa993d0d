// The games of a match, played and graded.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "analysis/opponent.hpp"
#include "analysis/review.hpp"
#include "cli/match/bot.hpp"

namespace quarto::cli {

/// The bot under test is side 0, and its opponent side 1.
using Side = std::size_t;
inline constexpr std::array<std::string_view, 2> side_names{"bot", "opponent"};

struct MatchTerms {
    std::string bot;
    std::optional<std::string> opponent;  ///< a second bot, or else the solver
    Strength strength = Strength::perfect;
    int opening = 2;  ///< pieces placed at random before the sides take over
    std::uint64_t seed = 0;
    BotTerms bots;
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

class Referee {
public:
    /// Starts the bots. The solver must outlive the referee.
    Referee(const Solver& solver, const MatchTerms& terms);

    [[nodiscard]] std::string name(Side side) const;

    /// Games 0 and 1 share an opening, with the sides swapped, and so on. Empty after Ctrl-C.
    std::optional<PlayedGame> play(std::uint64_t index);

private:
    /// Plays to the end of the game, or to a forfeit.
    void contest(PlayedGame& played, std::vector<std::string> turns, Random& random);
    std::string take_turn(PlayedGame& played, Side side, const std::vector<std::string>& turns,
                          Random& random);

    const Solver& solver_;
    MatchTerms terms_;
    Query query_;
    std::array<std::optional<Bot>, 2> bots_;
};

}  // namespace quarto::cli
