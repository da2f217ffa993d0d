// Fits the move ordering from nothing, and prints data/ordering.inc. It takes a few minutes.
//
// Levels are fitted from the end of the game upward, since what a move costs depends on the
// ordering below it. Which nodes occur depends on the ordering above, so there are two rounds.
#include <fmt/ranges.h>

#include <cmath>

#include "bench/fit/sampler.hpp"
#include "platform/workers.hpp"
#include "quarto/names.hpp"

namespace quarto::fit {
namespace {

using search::Ordering;
using search::Weights;

constexpr std::size_t table_size = std::tuple_size_v<Weights::Table>;

/// The part of the weights that is one table, from entry 0 to the highest count that occurs.
std::span<const float> table_of(const Vector& weights, std::size_t offset, int counts) {
    return std::span(weights).subspan(offset,
                                      std::min(table_size, static_cast<std::size_t>(counts)));
}

/// Adding a constant to a table changes no order. Higher counts take the last entry.
Weights::Table rounded(std::span<const float> table, float zero, float scale, float least) {
    Weights::Table entries{};
    for (std::size_t count = 1; count < table_size; ++count) {
        const float weight = (table[std::min(count, table.size() - 1)] - zero) * scale;
        // Counts above 8 are too rare to fit well, but are no cheaper than 8.
        if (count == 9) least = entries[8];
        entries[count] = static_cast<std::uint8_t>(std::lround(std::max(weight, least)));
    }
    return entries;
}

/// The nearest weights that keep to their limits.
Weights rounded(const Vector& of_turns, const Vector& of_squares, int empty) {
    const auto squares = table_of(of_squares, offsetof(Weights, gifts), empty);
    const auto gifts = table_of(of_turns, offsetof(Weights, gifts), empty);
    const auto replies = table_of(of_turns, offsetof(Weights, replies), empty - 1);
    const auto [least_square, most_square] = std::ranges::minmax(squares.subspan(1));
    const auto [least_gift, most_gift] = std::ranges::minmax(gifts.subspan(1));
    const float scale = Weights::most / std::max({most_gift - least_gift,
                                                  std::ranges::max(replies) - replies[0], 0.01F});
    return {rounded(squares, least_square,
                    Weights::most / std::max(most_square - least_square, 0.01F), 0),
            rounded(gifts, least_gift, scale, 0), rounded(replies, replies[0], scale, 1)};
}

/// To begin with: leave the opponent few turns.
Vector plain_weights(std::size_t offset) {
    Vector weights{};
    for (std::size_t count = 0; count < table_size; ++count)
        weights[offset + count] = 0.4F * static_cast<float>(count);
    return weights;
}

/// The samples as they look before a gift is tried.
std::vector<Sample> at_a_glance(std::vector<Sample> samples) {
    for (Sample& sample : samples) {
        for (Candidate& turn : sample)
            std::fill_n(&turn.features[offsetof(Weights, replies)], table_size, 0.0F);
    }
    return samples;
}

Ordering fit_ordering(Layout layout) {
    const Vector plain_turns = plain_weights(offsetof(Weights, replies));
    const Vector plain_squares = plain_weights(offsetof(Weights, gifts));
    Ordering ordering{};
    ordering.weights.fill(rounded(plain_turns, plain_squares, 16));
    std::array<Vector, std::tuple_size_v<decltype(Ordering::weights)>> fitted{};
    Sampler sampler(Rules(layout), ordering, 1);
    for (const std::uint64_t budget : {3'000'000U, 40'000'000U}) {
        for (int empty = Ordering::fewest_empty; empty <= Ordering::most_empty; ++empty) {
            for (const Score target : {0, 1}) {
                const std::uint64_t share = empty < 9                  ? budget / 4
                                            : target > 0 || empty < 10 ? budget
                                                                       : 6 * budget;
                const auto samples = sampler.collect(empty, target, share);
                // Samples get scarce higher up, where the same player's next turn is a good guess.
                const Vector prior =
                    empty >= 9 ? fitted[Ordering::index(empty - 2, target)] : plain_turns;
                const std::size_t level = Ordering::index(empty, target);
                fitted[level] = fit_ranking(samples, prior);
                ordering.weights[level] =
                    rounded(fitted[level], fit_ranking(at_a_glance(samples), plain_squares), empty);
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
            fmt::print(
                "    // {}, {} empty, {}\n    Weights{{{{{}}},\n            {{{}}},\n            "
                "{{{}}}}},\n",
                to_string(layout), empty, target > 0 ? "attacker" : "defender",
                fmt::join(weights.squares, ", "), fmt::join(weights.gifts, ", "),
                fmt::join(weights.replies, ", "));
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
