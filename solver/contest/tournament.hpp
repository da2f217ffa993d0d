// All against all, in pairs of games that share an opening.
#pragma once

#include <memory>

#include "contest/ratings.hpp"
#include "contest/referee.hpp"

namespace quarto {

struct Entrant {
    std::string name;
    std::unique_ptr<Contestant> player;
};

struct Placing {
    std::size_t entrant = 0;
    int wins = 0, draws = 0, losses = 0;
    int forfeits = 0;  ///< among the losses
    Rating rating{};

    [[nodiscard]] int games() const { return wins + draws + losses; }
    [[nodiscard]] double score() const { return wins + draws / 2.0; }
};

class Tournament {
public:
    struct Pairing {
        std::array<std::size_t, 2> entrants;  ///< by side
        Referee referee;
    };

    static constexpr std::uint64_t most_games = 100'000;

    /// `games` is for each two entrants. Throws InputError unless it is even, and there are two or
    /// more with names of their own. The solver and the flag must outlive the tournament.
    Tournament(const Solver& solver, std::vector<Entrant> entrants, std::uint64_t games,
               MatchTerms terms, const std::atomic<bool>* cancel = nullptr);

    /// The pairings take turns, two games each, so a tournament that is cut short is still
    /// even-handed. False if it was cancelled first.
    bool play_game();

    [[nodiscard]] std::uint64_t played() const { return played_; }
    [[nodiscard]] std::uint64_t planned() const { return games_ * pairings_.size(); }
    [[nodiscard]] const std::vector<Entrant>& entrants() const { return entrants_; }
    [[nodiscard]] const std::vector<Pairing>& pairings() const { return pairings_; }
    [[nodiscard]] CrossTable points() const;
    /// The highest rating first.
    [[nodiscard]] std::vector<Placing> standings() const;

private:
    std::vector<Entrant> entrants_;
    std::vector<Pairing> pairings_;
    std::uint64_t games_;
    std::uint64_t played_ = 0;
};

}  // namespace quarto
