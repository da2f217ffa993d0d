#include "contest/ratings.hpp"

#include <cmath>

#include "game/random.hpp"
#include "tests/support/check.hpp"

using namespace quarto;

TEST_CASE("ratings: ten points to one are a lead of 400, about a mean of 0") {
    const auto ratings = rate({{0, 10000}, {1000, 0}});
    CHECK(std::abs(ratings[0].elo - 200) < 0.1);
    CHECK(std::abs(ratings[1].elo + 200) < 0.1);
}

TEST_CASE("ratings: a clean sweep stays finite, and a longer one is a greater lead") {
    const Rating brief = rate({{0, 2}, {0, 0}})[0];
    const Rating long_one = rate({{0, 100000}, {0, 0}})[0];
    CHECK(brief.elo > 0);
    CHECK(long_one.elo > brief.elo);
    CHECK(long_one.interval.high < 3000);
}

TEST_CASE("ratings: about 95 intervals in 100 hold the true rating") {
    const std::array<double, 3> truth{-150, 30, 120};
    Random random(1);
    int held = 0;
    for (int trial = 0; trial < 400; ++trial) {
        CrossTable points(3, std::vector<double>(3));
        for (std::size_t i = 0; i < 3; ++i) {
            const std::size_t j = (i + 1) % 3;
            const double chance = 1 / (1 + std::pow(10, (truth[j] - truth[i]) / 400));
            for (int game = 0; game < 100; ++game) {
                const bool wins = static_cast<double>(random.below(10000)) < 10000 * chance;
                ++(wins ? points[i][j] : points[j][i]);
            }
        }
        const Interval interval = rate(points)[0].interval;
        held += interval.low <= truth[0] && truth[0] <= interval.high ? 1 : 0;
    }
    CHECK(held >= 365);
    CHECK(held <= 393);
}
