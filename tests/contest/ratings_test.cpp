#include "contest/ratings.hpp"

#include <cmath>

#include "tests/support/check.hpp"

using namespace quarto;

namespace {

/// Of two players, from single games.
std::vector<Rating> ratings_after(int wins, int draws, int losses) {
    Meeting meeting{{0, 1}};
    for (const auto& [points, games] : {std::pair{1.0, wins}, {0.5, draws}, {0.0, losses}}) {
        for (int game = 0; game < games; ++game) meeting.points.add(points, 1);
    }
    return rate(2, {&meeting, 1});
}

}  // namespace

TEST_CASE("ratings: ten points to one are a lead of 400, about a mean of 0") {
    const auto ratings = ratings_after(10000, 0, 1000);
    CHECK(std::abs(ratings[0].elo - 200) < 0.1);
    CHECK(std::abs(ratings[1].elo + 200) < 0.1);
}

TEST_CASE("ratings: a clean sweep stays finite, and a longer one is a greater lead") {
    const Rating brief = ratings_after(2, 0, 0)[0];
    const Rating long_one = ratings_after(100000, 0, 0)[0];
    CHECK(brief.elo > 0);
    CHECK(long_one.elo > brief.elo);
    CHECK(long_one.interval.high < 3000);
}

TEST_CASE("ratings: 11 wins, 29 draws and no loss show a lead") {
    CHECK(ratings_after(11, 29, 0)[0].interval.low > 0);
    CHECK(ratings_after(25, 1, 14)[0].interval.low < 0);
}

TEST_CASE("ratings: every score has an interval about its rating, which rises with the score") {
    for (const int games : {1, 2, 10, 100}) {
        double last_elo = -1e9;
        for (int halves = 0; halves <= 2 * games; ++halves) {
            const auto ratings = ratings_after(halves / 2, halves % 2, games - (halves + 1) / 2);
            const auto [elo, interval] = ratings[0];
            CAPTURE(halves);
            CHECK((last_elo < elo && interval.low < elo && elo < interval.high));
            CHECK(std::abs(ratings[1].interval.low + interval.high) < 0.01);
            last_elo = elo;
        }
    }
}
