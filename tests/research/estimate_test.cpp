#include "research/estimate.hpp"

#include <cmath>
#include <unordered_map>

#include "contest/interval.hpp"
#include "core/ask.hpp"
#include "game/symmetry.hpp"
#include "quarto/names.hpp"
#include "research/census.hpp"
#include "research/drawn_boards.hpp"
#include "tests/support/coverage.hpp"

using namespace quarto;

namespace {

StandingCounts estimate_of(const Rules& rules, const EstimateRequest& request) {
    Control control;
    return estimate_layer(rules, request, {}, control).value();
}

/// Within four standard deviations, and so exactly if the share is 0 or 1.
void check_near(std::uint64_t count, std::uint64_t samples, double share) {
    const double expected = share * static_cast<double>(samples);
    CHECK(std::abs(static_cast<double>(count) - expected) <= 4 * std::sqrt(expected * (1 - share)));
}

/// Counts every arrangement of a layer under its class, in proportion.
class WholeLayer {
public:
    WholeLayer(const Rules& rules, int pieces, bool with_hand)
        : symmetries_(rules), pieces_(pieces), with_hand_(with_hand) {
        // By a symmetry of the pieces the first is 0, and the second has its traits lowest.
        for (const auto& [second, alike] : {std::pair(1U, 4), {3U, 6}, {7U, 4}, {15U, 1}}) {
            for (const Square first : SquareSet::all()) {
                const Position one = Position().with(first, Piece(0));
                for (unsigned next = first.index() + 1; next < Square::count; ++next) {
                    fill(one.with(Square(next), Piece(second)), next + 1, alike);
                }
            }
        }
    }

    std::unordered_map<Position, double> weights;

private:
    void fill(const Position& position, unsigned from, double weight) {
        if (position.placed() < pieces_) {
            for (unsigned next = from; next < Square::count; ++next) {
                for (const Piece piece : position.pool())
                    fill(position.with(Square(next), piece), next + 1, weight);
            }
        } else if (with_hand_) {
            for (const Piece piece : position.pool())
                weights[symmetries_.canonical(position.give(piece))] += weight;
        } else {
            weights[symmetries_.canonical(position)] += weight;
        }
    }

    Symmetries symmetries_;
    int pieces_;
    bool with_hand_;
};

void check_against_census(const Rules& rules, int pieces, bool with_hand) {
    const Solver solver(rules);
    StandingCounts classes;
    std::map<Standing, double> arrangements;
    double all = 0;
    for (const auto& [position, weight] : WholeLayer(rules, pieces, with_hand).weights) {
        const Standing standing = standing_of(solver.evaluate(position).value.value());
        ++classes[standing];
        arrangements[standing] += weight;
        all += weight;
    }
    Control control;
    CHECK(classes == take_census(rules, pieces, with_hand, {}, control).value().counts());

    constexpr std::uint64_t samples = 40'000;
    const StandingCounts estimate = estimate_of(rules, {pieces, with_hand, samples});
    for (const Standing standing : all_standings) {
        check_near(estimate[standing], samples, arrangements[standing] / all);
    }
}

}  // namespace

TEST_CASE("an estimate agrees with the exact census, when each class counts by its size") {
    check_against_census(Rules(Layout::torus), 3, true);
    check_against_census(Rules(), 4, false);
}

TEST_CASE("an estimate of the full board agrees with the number of drawn boards") {
    Control control;
    const auto drawn = static_cast<double>(count_drawn_boards({}, {}, control).value().count);
    constexpr std::uint64_t samples = 200'000;
    const StandingCounts estimate = estimate_of({}, {16, false, samples});
    check_near(estimate[Standing::draw], samples, drawn / 20'922'789'888'000);
    CHECK(estimate[Standing::draw] + estimate[Standing::complete] == samples);
}

TEST_CASE("about 95 of 100 intervals hold the true share") {
    // Of the 1,820 sets of four pieces, 2 * 70 agree on the one trait.
    constexpr double share = 2.0 * 70 / 1820;
    const Rules corners = parse_lines("corners", {trait::top});
    constexpr std::uint64_t seeds = 400;
    constexpr std::uint64_t samples = 300;
    std::vector<Interval> intervals;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        const StandingCounts estimate = estimate_of(corners, {16, false, samples, seed});
        intervals.push_back(share_interval(estimate[Standing::complete], samples));
    }
    test::check_coverage(intervals, share);
}
