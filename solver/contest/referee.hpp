// One game between two contestants.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "contest/contestant.hpp"
#include "play/results.hpp"

namespace quarto {

/// One of the two contestants, 0 or 1. They take turns at being the first player.
using Side = std::size_t;
using Sides = std::array<std::reference_wrapper<Contestant>, 2>;
inline constexpr std::array<Side, 2> both_sides{0, 1};

struct MatchTerms {
    static constexpr int longest_opening = 12;

    int opening = 2;  ///< pieces placed at random before the sides take over
    std::uint64_t seed = 0;
};

struct PlayedGame {
    Game game;
    Side first = 0;  ///< the side that is the first player
    std::size_t opening_moves = 0;
    std::optional<Forfeit> forfeit{};
    std::array<std::vector<double>, 2> times{};  ///< the seconds of each turn, by side

    [[nodiscard]] Side side_of(Player player) const {
        return player == Player::first ? first : 1 - first;
    }
    [[nodiscard]] Player player_of(Side side) const {
        return side == first ? Player::first : Player::second;
    }
    [[nodiscard]] Outcome outcome(Side side) const {
        return outcome_for(player_of(side), forfeit ? forfeit->result() : game.result());
    }
    [[nodiscard]] bool is_forfeited_by(Side side) const {
        return forfeit && side_of(forfeit->loser) == side;
    }
};

/// The side that is the first player in the game with this number.
constexpr Side first_side(std::uint64_t number) { return static_cast<Side>(number % 2); }

/// Plays to the end of the game, or to a forfeit. Its luck depends on the seed and its number
/// alone. Games 0 and 1 share an opening, with the sides swapped, and so on.
PlayedGame play_game(const Rules& rules, const MatchTerms& terms, std::uint64_t number,
                     const Sides& sides);

}  // namespace quarto
