#include "research/drawn_boards.hpp"

#include <cmath>

#include "tests/support/check.hpp"
#include "tests/support/games.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

DrawnBoards drawn_under(const Rules& rules) {
    Control control;
    return count_drawn_boards(rules, {}, control).value();
}

}  // namespace

TEST_CASE("the numbers of drawn boards are those that Kevin Brown found") {
    CHECK(drawn_under({}).count == 414'298'141'056);
    CHECK(drawn_under(parse_lines("rows")).count == 6'197'620'801'536);
}

TEST_CASE("other lines have their own drawn boards, or none") {
    // Four squares are mixed in one trait in all but 2 * C(12, 4) of the C(16, 8) halves.
    CHECK(drawn_under(parse_lines("corners", {trait::top})).count ==
          std::uint64_t{12'870 - 2 * 495} * 40'320 * 40'320);
    // Of seven squares, four agree on any one trait. All fours are lines here but three, which
    // share three squares, and three pieces cannot agree on every trait.
    std::vector<SquareSet> lines;
    for (unsigned bits = 0; bits < 128 && lines.size() < Rules::most_lines; ++bits) {
        if (SquareSet(bits).size() == 4) lines.emplace_back(bits);
    }
    const auto [count, example] = drawn_under(Rules(lines));
    CHECK(count == 0);
    CHECK(!example);
}

TEST_CASE("random full boards are drawn as often as the count says, and so is the example") {
    constexpr double full_boards = 20'922'789'888'000;
    constexpr int samples = 10'000;
    Random random(1);
    std::vector<Position> boards(samples);
    for (Position& board : boards) board = any_arrangement(16, false, random);
    for (const Rules& rules : twelve_games()) {
        const auto [count, example] = drawn_under(rules);
        CHECK(example.value().placed() == 16);
        CHECK(!can_call(rules, *example));
        const double expected = static_cast<double>(count) / full_boards * samples;
        double drawn = 0;
        for (const Position& board : boards) drawn += can_call(rules, board) ? 0 : 1;
        CHECK(std::abs(drawn - expected) < 4 * std::sqrt(expected) + 1);
    }
}
