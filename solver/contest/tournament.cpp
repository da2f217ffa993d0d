#include "contest/tournament.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "contest/grades.hpp"

namespace quarto {

Tournament::Tournament(const Solver& solver, std::vector<Entrant> entrants, std::uint64_t games,
                       MatchTerms terms, const std::atomic<bool>* cancel)
    : entrants_(std::move(entrants)), games_(games) {
    if (entrants_.size() < 2) throw InputError("a tournament needs two players or more");
    if (games % 2 != 0) throw InputError("games are played in pairs, so their number must be even");
    terms.graded = false;
    for (std::size_t a = 0; a < entrants_.size(); ++a) {
        for (std::size_t b = a + 1; b < entrants_.size(); ++b) {
            if (entrants_[a].name == entrants_[b].name)
                throw InputError("two players are called " + quote(entrants_[a].name));
            pairings_.push_back(
                {{a, b},
                 Referee(solver, terms, {entrants_[a].player.get(), entrants_[b].player.get()},
                         cancel)});
        }
    }
}

bool Tournament::play_game() {
    if (!pairings_[played_ / 2 % pairings_.size()].referee.play_game()) return false;
    ++played_;
    return true;
}

CrossTable Tournament::points() const {
    CrossTable points(entrants_.size(), std::vector<double>(entrants_.size()));
    for (const auto& [pair, referee] : pairings_) {
        for (const Side side : {Side{0}, Side{1}})
            points[pair[side]][pair[1 - side]] = grade(referee.match().games, side).score();
    }
    return points;
}

std::vector<Placing> Tournament::standings() const {
    std::vector<Placing> placings;
    for (const Rating& rating : rate(points()))
        placings.push_back({.entrant = placings.size(), .rating = rating});
    for (const auto& [pair, referee] : pairings_) {
        for (const Side side : {Side{0}, Side{1}}) {
            const Grades grades = grade(referee.match().games, side);
            Placing& placing = placings[pair[side]];
            placing.wins += grades.wins;
            placing.draws += grades.draws;
            placing.losses += grades.losses;
            placing.forfeits += grades.forfeits;
        }
    }
    std::ranges::stable_sort(placings, std::greater(),
                             [](const Placing& placing) { return placing.rating.elo; });
    return placings;
}

}  // namespace quarto
