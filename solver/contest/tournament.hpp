// All against all, in pairs of games that share an opening.
//
// A game's luck depends on the seed, the two names and the game's number. So no two pairings share
// any, and neither the order of the entrants nor who else has entered changes a game.
#pragma once

#include <atomic>
#include <map>
#include <memory>

#include "contest/ratings.hpp"
#include "contest/scores.hpp"
#include "contest/tournament_folder.hpp"

namespace quarto {

struct Entrant {
    std::string name;
    std::unique_ptr<Contestant> player;
};

struct TournamentTerms {
    static constexpr std::uint64_t most_games = 100'000;

    Rules rules{};
    MatchTerms match{};
    std::uint64_t games = 100;  ///< for each two entrants
    /// Where the games are kept, if anywhere.
    std::optional<std::string> folder{};
    /// The front end's own terms, such as the time for a move, which kept games must share too.
    NamedTexts others{};
};

struct ForfeitedGame {
    std::uint64_t number;  ///< among the games of the two
    std::string opponent;
    Forfeit forfeit;
    std::string record;
};

/// An entrant's row of the table.
struct RatedEntrant {
    std::string name;
    Rating rating{};
    Performance performance{};
    std::map<std::string, double> against{};  ///< the points that it took from each of the others
    /// The first few of each cause.
    std::map<ForfeitCause, std::vector<ForfeitedGame>> forfeited{};
};

class Tournament {
public:
    /// Counts the games that the folder has kept. Throws InputError unless the number of games is
    /// even, there are two entrants or more with names of their own, and the folder suits them.
    /// The flag must outlive the tournament.
    Tournament(std::vector<Entrant> entrants, TournamentTerms terms,
               const std::atomic<bool>* cancel = nullptr);

    /// Plays one of the games that are missing. The pairings take turns, two games each, so a
    /// tournament that is cut short is still even-handed. False if it was cancelled first.
    bool play_game();

    [[nodiscard]] const TournamentTerms& terms() const { return terms_; }
    [[nodiscard]] std::uint64_t played() const { return played_; }
    [[nodiscard]] std::uint64_t planned() const { return terms_.games * pairings_.size(); }
    /// The highest rating first.
    [[nodiscard]] std::vector<RatedEntrant> standings() const;

private:
    struct Pairing {
        Meeting meeting;  // its players are entrants, by side
        std::uint64_t played = 0;
        std::vector<PlayedGame> unpaired{};  // a game that waits for its fellow
        RepeatWatch watch{};

        void close_pair();
    };

    [[nodiscard]] GameName next_game_of(const Pairing& pairing) const;
    void count(Pairing& pairing, PlayedGame played);
    void count_kept_games(Pairing& pairing);

    std::vector<Entrant> entrants_;  // by name
    TournamentTerms terms_;
    const std::atomic<bool>* cancel_;
    std::optional<TournamentFolder> folder_;
    std::vector<RatedEntrant> rows_;
    std::vector<Pairing> pairings_;
    std::uint64_t played_ = 0;
    std::uint64_t turn_ = 0;  // of the pairings, counted through all the rounds
};

}  // namespace quarto
