#include "explain/review.hpp"

#include <algorithm>
#include <array>

#include "tests/support/check.hpp"
#include "tests/support/games.hpp"
#include "tests/support/reading.hpp"

using namespace quarto;
using namespace quarto::test;

TEST_CASE("verdicts follow from the values before and after each move of random games") {
    std::array<int, 4> seen{};
    for (const Rules& rules : twelve_games()) {
        const Solver solver(rules, {.threads = 1, .hash_mb = 4, .use_tables = false});
        for (unsigned seed = 0; seed < 10; ++seed) {
            Random random(seed);
            Game game(rules, random_position(rules, 8, true, random));
            while (!game.position().is_full()) {  // and so every call is missed
                const Position& now = game.position();
                game.play(now.hand() ? Move::place(random.pick(now.empty_squares()))
                                     : Move::give(random.pick(now.pool())));
            }
            const Review review = review_game(solver, game);
            REQUIRE(review.moves.size() == game.moves().size());
            for (std::size_t i = 0; i < review.moves.size(); ++i) {
                const ReviewedMove& move = review.moves[i];
                const Value before = *solver.evaluate(game.position_at(i)).value;
                Value after = *solver.evaluate(game.position_at(i + 1)).value;
                if (move.move.kind() == Move::Kind::give) after = -after;
                if (move.move.kind() == Move::Kind::place && after.distance) ++*after.distance;
                CHECK(move.value == after);
                CHECK((move.verdict == Verdict::best) == (after == before));
                CHECK((move.verdict == Verdict::blunder) == (after.outcome < before.outcome));
                CHECK((move.verdict == Verdict::best) ==
                      (std::ranges::count(move.best, move.move) == 1));
                ++seen.at(static_cast<std::size_t>(move.verdict));
            }
        }
    }
    CHECK(std::min({seen[0], seen[1], seen[2]}) > 0);
    CHECK(seen[3] == 0);
}

TEST_CASE("a missed call is a blunder, and the turning point") {
    const Solver solver({}, {.threads = 1, .use_tables = false});
    const Game game = game_of("# start: 012./..../.e.9/7...:3\nd1 4 quarto");
    const Review review = review_game(solver, game);
    CHECK(review.moves[1].value == Value{Outcome::loss, 0});
    CHECK(review.moves[1].best == std::vector{Move::call()});
    CHECK(review.turning_point() == 1);
    CHECK(review.count(review.moves[1].player, Verdict::blunder) == 1);
    CHECK(review.moves[2].verdict == Verdict::best);
}

TEST_CASE("a review that is stopped says so and guesses nothing") {
    const Solver solver({}, {.threads = 1, .use_tables = false});
    const Review review = review_game(solver, game_of("0 a1"), {.max_nodes = 1000});
    CHECK(review.stopped());
    CHECK(review.moves[0].verdict == Verdict::unknown);
    CHECK(!review.turning_point());
}
