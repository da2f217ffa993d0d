// Fits the move ordering from nothing, and prints data/ordering.inc. It takes a few minutes.
//
// Levels are fitted from the end of the game upward, since what a move costs depends on the
// ordering below it. Which nodes occur depends on the ordering above, so there are two rounds.
#include <fmt/format.h>

#include <cmath>

#include "bench/fit/sampler.hpp"
#include "platform/workers.hpp"
#include "quarto/names.hpp"

namespace quarto::fit {
namespace {

using search::Ordering;
using search::Weights;

/// The nearest weights that keep to their limits. Adding a constant to a table changes no order.
Weights rounded(const Vector& fitted, int empty) {
    // Higher counts do not occur at this level.
    const auto gifts = std::span(fitted).subspan(1, static_cast<std::size_t>(empty) - 1);
    const auto replies = std::span(fitted).subspan(16, static_cast<std::size_t>(empty) - 1);
    const auto [least, greatest] = std::ranges::minmax(gifts);
    const float scale =
        Weights::most / std::max({greatest - least, std::ranges::max(replies) - replies[0], 0.01F});
    const auto entry = [&](float weight, float floor) {
        return static_cast<std::uint8_t>(std::lround(std::max(weight * scale, floor)));
    };
    Weights weights{};
    for (std::size_t count = 1; count < 16; ++count) {
        weights.gifts[count] = entry(gifts[std::min(count, gifts.size()) - 1] - least, 0);
        weights.replies[count] =
            entry(replies[std::min(count, replies.size() - 1)] - replies[0], 1);
    }
    return weights;
}

/// To begin with: leave the opponent few turns.
Vector plain_weights() {
    Vector weights{};
    for (std::size_t count = 0; count < 16; ++count)
        weights[16 + count] = std::sqrt(static_cast<float>(count));
    return weights;
}

Ordering fit_ordering(Layout layout) {
    Ordering ordering{};
    ordering.weights.fill(rounded(plain_weights(), 16));
    std::array<Vector, std::tuple_size_v<decltype(Ordering::weights)>> fitted{};
    Sampler sampler(Rules(layout), ordering, 1);
    for (const std::uint64_t budget : {10'000'000U, 100'000'000U}) {
        for (int empty = Ordering::fewest_empty; empty <= Ordering::most_empty; ++empty) {
            for (const Score target : {0, 1}) {
                const std::uint64_t share = target > 0 || empty < 9 ? budget / 2
                                            : empty < 11            ? budget
                                                                    : 4 * budget;
                const auto samples = sampler.collect(empty, target, share);
                // Samples get scarce higher up, where the same player's next turn is a good guess.
                const Vector prior =
                    empty >= 9 ? fitted[Ordering::index(empty - 2, target)] : plain_weights();
                const std::size_t level = Ordering::index(empty, target);
                fitted[level] = fit_ranking(samples, prior);
                ordering.weights[level] =
                    rounded(fitted[level], empty >= Ordering::most_empty - 1 ? 16 : empty);
                fmt::print(stderr, "{}, {} empty, target {}: {} samples\n", to_string(layout),
                           empty, target, samples.size());
            }
        }
    }
    return ordering;
}

void print(Layout layout, const Ordering& ordering) {
    fmt::print("Ordering{{{{\n");
    for (int empty = Ordering::fewest_empty; empty <= Ordering::most_empty; ++empty) {
        for (const Score target : {0, 1}) {
            const Weights& weights = ordering.at(empty, target);
            fmt::print("    // {}, {} empty, {}\n    Weights{{{{{}}},\n            {{{}}}}},\n",
                       to_string(layout), empty, target > 0 ? "attacker" : "defender",
                       fmt::join(weights.gifts, ", "), fmt::join(weights.replies, ", "));
        }
    }
    fmt::print("}}}},\n");
}

}  // namespace
}  // namespace quarto::fit

int main() {
    using namespace quarto;
    std::array<search::Ordering, 3> orderings;
    in_parallel(orderings.size(),
                [&](std::size_t i) { orderings[i] = fit::fit_ordering(static_cast<Layout>(i)); });
    fmt::print("// Made by quarto-fit-ordering; see solver/search/weights.hpp. Do not edit.\n");
    for (std::size_t i = 0; i < orderings.size(); ++i)
        fit::print(static_cast<Layout>(i), orderings[i]);
}
