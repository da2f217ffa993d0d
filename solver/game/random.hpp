// Seeded randomness that is the same on every platform, which the standard distributions are not.
#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>

#include "game/game.hpp"

namespace quarto {

/// The SplitMix64 generator.
class Random {
public:
    /// Different streams of one seed are as good as independent.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
        : state_(mix(seed) + mix(mix(stream) + step)) {}

    std::uint64_t next() { return mix(state_ += step); }
    /// From 0 to `count` - 1.
    std::uint64_t below(std::uint64_t count) { return next() % count; }

    /// One of the items of a set or a container, which must not be empty.
    template <class Items>
    auto pick(const Items& items) {
        const auto index = below(static_cast<std::uint64_t>(items.size()));
        return *std::next(items.begin(), static_cast<std::ptrdiff_t>(index));
    }

private:
    static constexpr std::uint64_t step = 0x9e37'79b9'7f4a'7c15;

    static constexpr std::uint64_t mix(std::uint64_t x) {
        x = (x ^ x >> 30) * 0xbf58'476d'1ce4'e5b9;
        x = (x ^ x >> 27) * 0x94d0'49bb'1331'11eb;
        return x ^ x >> 31;
    }

    std::uint64_t state_;
};

/// Another seed for each text.
std::uint64_t seed_for(std::uint64_t seed, std::string_view text);

/// Each arrangement of so many pieces is as likely as any other, so lines may stand and the piece
/// in hand may win. A full board has none in hand.
Position any_arrangement(int pieces, bool with_hand, Random& random);

/// Random safe gifts, each placed at random, until so many pieces stand or no gift is safe.
Game random_safe_game(const Rules& rules, int pieces, Random& random);

/// The end of a random game of this many placements in which no gift could win at once, with one
/// more gift if `with_hand`: a safe one where there is one. Where such games are too rare (late
/// on the torus), the later gifts may be unsafe and lines may have lapsed.
Position random_position(const Rules& rules, int pieces, bool with_hand, Random& random);

}  // namespace quarto
