#include "contest/scores.hpp"

#include <algorithm>
#include <numeric>

#include "game/random.hpp"
#include "game/words.hpp"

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
    std::uint64_t hash = 0;
    bool seen = false;
    for (const PlayedGame& played : pair) {
        hash = seed_for(hash, to_string(played.game.moves()));
        seen = std::ranges::find(seen_, hash) != seen_.end();
        if (!seen && seen_.size() < most_kept) seen_.push_back(hash);
    }
    return seen;
}

}  // namespace quarto
