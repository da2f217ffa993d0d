#include "research/drawn_boards.hpp"

#include <cmath>

#include "tests/support/check.hpp"
#include "tests/support/games.hpp"

using namespace quarto;
using namespace quarto::test;

TEST_CASE("the number of drawn boards is the one that Kevin Brown found") {
    CHECK(count_drawn_boards({}).count == 414'298'141'056);
}

TEST_CASE("random full boards are drawn as often as the count says, and so is the example") {
    constexpr double full_boards = 20'922'789'888'000;
    constexpr int samples = 10'000;
    Random random(1);
    std::vector<Position> boards(samples);
    for (Position& board : boards) board = any_arrangement(16, false, random);
    for (const Rules& rules : twelve_games()) {
        const auto [count, example] = count_drawn_boards(rules);
        CHECK(example.value().placed() == 16);
        CHECK(!can_call(rules, *example));
        const double expected = static_cast<double>(count) / full_boards * samples;
        double drawn = 0;
        for (const Position& board : boards) drawn += can_call(rules, board) ? 0 : 1;
        CHECK(std::abs(drawn - expected) < 4 * std::sqrt(expected) + 1);
    }
}
