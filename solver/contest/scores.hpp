// What a match and a tournament both count, in memory that does not grow with the games.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "contest/referee.hpp"

namespace quarto {

/// One contestant's results, forfeits and times.
struct Performance {
    Results results{};
    std::array<std::uint64_t, forfeit_causes.size()> forfeits_by_cause{};  ///< among the losses
    std::uint64_t turns = 0;
    double seconds = 0;
    double longest_seconds = 0;

    void add(const PlayedGame& played, Side side);

    [[nodiscard]] std::uint64_t forfeits() const;
    [[nodiscard]] double mean_seconds() const {
        return turns == 0 ? 0 : seconds / static_cast<double>(turns);
    }
};

/// The games that share an opening: two, or one if its fellow was not played.
using GamePair = std::span<const PlayedGame>;

double points_in(GamePair pair, Side side);

/// Tells when two contestants play their first pair of games all over again, as they do if neither
/// they nor the opening leave anything to chance. Once a pair has differed, chance has a say, and a
/// repeat is luck like any other.
class RepeatWatch {
public:
    /// Also takes note of the pair.
    bool is_repeat(GamePair pair);

private:
    std::vector<std::vector<Move>> first_games_;
    bool has_varied_ = false;
};

}  // namespace quarto
