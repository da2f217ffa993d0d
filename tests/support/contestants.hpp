// Contestants for the library's referee.
#pragma once

#include <functional>

#include "contest/solver_player.hpp"
#include "contest/tournament.hpp"
#include "game/words.hpp"

namespace quarto::test {

/// It gets the luck of its game, as a bot with the option `seed` does.
class FunctionBot : public Contestant {
public:
    using Choice = std::function<std::string(const Game&, Random&)>;

    explicit FunctionBot(Choice choose)
        : Contestant(Answers::half_moves), choose_(std::move(choose)) {}
    [[nodiscard]] std::string name() const override { return "function"; }
    void new_game(const Rules& /*rules*/, std::uint64_t seed) override { random_ = Random(seed); }
    std::string move(const Game& game) override { return choose_(game, random_); }

private:
    Choice choose_;
    Random random_{0};
};

inline std::string first_legal_move(const Game& game, Random& /*random*/) {
    return to_string(legal_moves(game.rules(), game.position()).front());
}

inline std::string any_legal_move(const Game& game, Random& random) {
    return to_string(random.pick(legal_moves(game.rules(), game.position())));
}

/// Any legal move, but one time in so many a crash, with this reason.
inline FunctionBot::Choice crashing(std::uint64_t one_in, const std::string& reason = "crashed") {
    return [=](const Game& game, Random& random) {
        if (random.below(one_in) == 0) throw BotFault(ForfeitCause::crash, reason);
        return any_legal_move(game, random);
    };
}

using Bots = std::vector<std::pair<std::string, FunctionBot::Choice>>;

inline std::vector<Entrant> entrants_of(const Bots& field) {
    std::vector<Entrant> entrants;
    entrants.reserve(field.size());
    for (const auto& [name, choose] : field)
        entrants.push_back({name, std::make_unique<FunctionBot>(choose)});
    return entrants;
}

inline Tournament played_out(std::vector<Entrant> entrants, const TournamentTerms& terms) {
    Tournament tournament(std::move(entrants), terms);
    while (tournament.played() < tournament.planned()) tournament.play_game();
    return tournament;
}

}  // namespace quarto::test
