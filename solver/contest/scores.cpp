#include "contest/scores.hpp"

#include <algorithm>
#include <numeric>

namespace quarto {

void Performance::add(const PlayedGame& played, Side side) {
    results.add(played.outcome(side));
    if (played.is_forfeited_by(side))
        ++forfeits_by_cause.at(static_cast<std::size_t>(played.forfeit.value().cause));
    for (const double time : played.times.at(side)) {
        ++turns;
        seconds += time;
        longest_seconds = std::max(longest_seconds, time);
    }
}

std::uint64_t Performance::forfeits() const {
    return std::reduce(forfeits_by_cause.begin(), forfeits_by_cause.end());
}

double points_in(GamePair pair, Side side) {
    Results results;
    for (const PlayedGame& played : pair) results.add(played.outcome(side));
    return results.score();
}

bool RepeatWatch::is_repeat(GamePair pair) {
    const bool is_first = first_games_.empty();
    for (std::size_t i = 0; i < pair.size(); ++i) {
        const std::vector<Move>& moves = pair[i].game.moves();
        if (i == first_games_.size()) first_games_.push_back(moves);
        has_varied_ = has_varied_ || moves != first_games_[i];
    }
    return !is_first && !has_varied_;
}

}  // namespace quarto
