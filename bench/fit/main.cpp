// Fits the move ordering from nothing, and prints data/ordering.inc. It takes a few minutes.
//
// Levels are fitted from the end of the game upward, since what a move costs depends on the
// ordering below it. Which nodes occur depends on the ordering above, so there are two rounds.
#include <fmt/format.h>

#include <cmath>

#include "bench/fit/sampler.hpp"
#include "platform/workers.hpp"
#include "quarto/notation.hpp"

namespace quarto::fit {
namespace {

using search::Ordering;
using search::Weights;

constexpr std::size_t breadth = offsetof(Weights, gift_breadth);

/// The factor that makes the most of a byte without overflowing the kernel's sums.
float byte_scale(Choice choice, const Vector& weights, const std::vector<Sample>& samples) {
    float largest = 0.01F;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const bool summed_in_lanes = i >= offsetof(Weights, board_lines) && i < breadth;
        largest = std::max(largest, std::abs(weights[i]) * (summed_in_lanes ? 3.0F : 1.0F));
    }
    if (choice == Choice::square) {
        for (const Sample& sample : samples) {
            for (const Candidate& move : sample) {
                largest = std::max(largest, std::abs(dot(weights, move.features)));
            }
        }
    }
    return 120 / largest;
}

class Fitter {
public:
    explicit Fitter(Layout layout) : sampler_(Rules(layout), ordering_, 1) {
        // To begin with: leave the opponent few moves.
        for (Weights& weights : ordering_.weights) weights.gift_breadth[0] = 32;
    }

    const Ordering& run() {
        for (const std::uint64_t budget : {20'000'000U, 200'000'000U}) {
            for (int empty = Ordering::fewest_empty; empty <= Ordering::most_empty; ++empty) {
                for (const Score target : {0, 1}) {
                    const std::uint64_t share = target > 0 || empty < 9 ? budget / 4 : budget;
                    if (empty > search::order_from(target)) fit(Choice::turn, empty, target, share);
                    if (empty >= search::order_from(target) &&
                        empty < search::look_ahead_from(target)) {
                        fit(Choice::square, empty, target, share);
                    }
                }
            }
        }
        return ordering_;
    }

private:
    void fit(Choice choice, int empty, Score target, std::uint64_t budget) {
        auto& fitted = fitted_[static_cast<std::size_t>(choice)];
        // Samples get scarce higher up, where the same player's next turn is a good guess.
        const Vector prior = empty >= 9 ? fitted[Ordering::index(empty - 2, target)] : Vector{};
        const auto samples = sampler_.collect(choice, empty, target, budget);
        const std::size_t level = Ordering::index(empty, target);
        const Vector& weights = fitted[level] = fit_ranking(samples, prior);

        const float scale = byte_scale(choice, weights, samples);
        auto entries =
            std::bit_cast<std::array<std::int8_t, sizeof(Weights)>>(ordering_.weights[level]);
        for (std::size_t i = 0; i < entries.size(); ++i) {
            if ((i >= first_of_turn) != (choice == Choice::turn)) continue;
            entries[i] = static_cast<std::int8_t>(std::lround(weights[i] * scale));
        }
        ordering_.weights[level] = std::bit_cast<Weights>(entries);
        fmt::print(stderr, "{} empty, target {}: {} samples\n", empty, target, samples.size());
    }

    Ordering ordering_{};
    Sampler sampler_;
    std::array<std::array<Vector, std::tuple_size_v<decltype(Ordering::weights)>>, 2> fitted_{};
};

void print(Layout layout, const Ordering& ordering) {
    fmt::print("Ordering{{{{\n");
    for (int empty = Ordering::fewest_empty; empty <= Ordering::most_empty; ++empty) {
        for (const Score target : {0, 1}) {
            fmt::print("    // {}, {} empty, {}\n    Weights{{\n", to_string(layout), empty,
                       target > 0 ? "attacker" : "defender");
            for (const auto& table :
                 std::bit_cast<std::array<Weights::Table, 8>>(ordering.at(empty, target))) {
                const auto* end = table.end();
                while (end != table.begin() && end[-1] == 0) --end;
                fmt::print("        {{{}}},\n", fmt::join(table.begin(), end, ", "));
            }
            fmt::print("    }},\n");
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
                [&](std::size_t i) { orderings[i] = fit::Fitter(static_cast<Layout>(i)).run(); });
    fmt::print("// Made by quarto-fit-ordering; see solver/search/weights.hpp. Do not edit.\n");
    for (std::size_t i = 0; i < orderings.size(); ++i)
        fit::print(static_cast<Layout>(i), orderings[i]);
}
