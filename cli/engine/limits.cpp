#include "cli/engine/limits.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "game/game.hpp"

namespace quarto::cli {
namespace {

using Numbers = std::map<std::string_view, std::optional<std::uint64_t>>;

/// A clock that has run out may be negative, which counts as 0.
std::optional<std::uint64_t> amount(std::string_view word) {
    const auto number = number_from<std::int64_t>(word);
    if (!number) return std::nullopt;
    return static_cast<std::uint64_t>(std::max<std::int64_t>(*number, 0));
}

std::optional<double> thinking_seconds(const Numbers& given, const Position& position) {
    const bool first = player_to_act(position) == Player::first;
    std::optional<std::uint64_t> milliseconds = given.at("movetime");
    if (const auto clock = given.at(first ? "p1time" : "p2time")) {
        // Each turn is far easier than the one before, so the first ones may take much of the time.
        const std::uint64_t increment = given.at(first ? "p1inc" : "p2inc").value_or(0);
        const std::uint64_t share = std::min(*clock / 4 + increment, *clock / 2);
        milliseconds = std::min(share, milliseconds.value_or(share));
    }
    if (!milliseconds) return std::nullopt;
    const double seconds = static_cast<double>(*milliseconds) / 1000;
    return seconds - std::min(seconds / 4, 0.05);
}

/// The weakest that looks at least this many placements ahead.
Strength strength_for(std::uint64_t depth) {
    if (depth <= 1) return Strength::novice;
    if (depth <= 3) return Strength::casual;
    return depth <= 5 ? Strength::strong : Strength::perfect;
}

}  // namespace

Limits parse_limits(std::span<const std::string_view> words, const Position& position) {
    Numbers given{{"movetime", {}}, {"p1time", {}}, {"p2time", {}}, {"p1inc", {}},
                  {"p2inc", {}},    {"depth", {}},  {"nodes", {}}};
    Limits limits;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const auto number = i + 1 < words.size() ? amount(words[i + 1]) : std::nullopt;
        if (words[i] == "infinite") {
            limits.infinite = true;
        } else if (given.contains(words[i]) && number) {
            given.at(words[i++]) = number;
        } else {
            limits.ignored.emplace_back(words[i]);
        }
    }
    limits.seconds = thinking_seconds(given, position);
    limits.nodes = given.at("nodes");
    if (const auto depth = given.at("depth")) limits.strength = strength_for(*depth);
    return limits;
}

}  // namespace quarto::cli
