#include <algorithm>

#include "contest/match_report.hpp"
#include "tests/support/check.hpp"
#include "tests/support/contestants.hpp"

using namespace quarto;
using namespace quarto::test;

TEST_CASE("a function that answers with half-moves is played and graded") {
    const Solver solver({}, {.threads = 1});
    std::vector<Move> asked;
    FunctionBot bot([&](const Game& game, Random& random) {
        asked.push_back(parse_move(first_legal_move(game, random)));
        return to_string(asked.back());
    });
    SolverPlayer perfect(solver, Strength::perfect, nullptr);
    Match match(solver, {.opening = 7}, {bot, perfect});
    for (int game = 0; game < 4; ++game) REQUIRE(match.play_game());
    const SideReport report = match.report(0);
    CHECK(report.performance.forfeits() == 0);
    CHECK(report.grades.tallies.back().decisions == std::ssize(asked));
    CHECK(std::cmp_equal(report.performance.turns,
                         std::ranges::count(asked, Move::Kind::place, &Move::kind)));
    CHECK(report.grades.tallies.back().blunders > 0);
    CHECK_CONTAINS(report_text(match), "Bot: function");
}

TEST_CASE("an illegal half-move forfeits; an exception or a cancellation leaves the game out") {
    const Solver solver({}, {.threads = 1});
    std::atomic<bool> cancel = false;
    FunctionBot::Choice choose = [](const Game&, Random&) { return "quarto"; };
    FunctionBot bot([&](const Game& game, Random& random) { return choose(game, random); });
    SolverPlayer perfect(solver, Strength::perfect, &cancel);
    Match match(solver, {.opening = 7}, {bot, perfect}, &cancel);
    REQUIRE(match.play_game());
    CHECK(match.games()[0].forfeit.value().cause == ForfeitCause::illegal);

    choose = [](const Game&, Random&) -> std::string { throw InputError("its own"); };
    CHECK(error_of([&] { match.play_game(); }) == "its own");
    choose = first_legal_move;
    cancel = true;
    CHECK(!match.play_game());
    CHECK(match.games().size() == 1);
}

TEST_CASE("an opening has the pieces that were asked for, and a safe gift") {
    FunctionBot bot(crashing(1));
    for (const Layout layout : {Layout::standard, Layout::squares}) {
        const Rules rules(layout, TraitSet::all());
        for (std::uint64_t seed = 0; seed < 120; ++seed) {
            const int pieces = 1 + static_cast<int>(seed % 10);
            const Position start = play_game(rules, {pieces, seed}, 0, {bot, bot}).game.position();
            CHECK(start.placed() == pieces);
            CHECK(winning_squares(rules, start, start.hand().value()).empty());
        }
    }
}

TEST_CASE("a match that only repeats its first two games is no surer than they are") {
    const Solver solver(Rules(Layout::standard, {trait::top}), {.threads = 1});
    FunctionBot bot(first_legal_move);
    Match match(solver, {.opening = 0}, {bot, bot});
    const auto widths_after = [&](std::size_t games) {
        while (match.games().size() < games) match.play_game();
        const SideReport report = match.report(0);
        const Interval score = report.points.interval(), rate = report.blunders.back().interval();
        return std::pair(score.high - score.low, rate.high - rate.low);
    };
    const auto [score, rate] = widths_after(2);
    CHECK(widths_after(21).first == doctest::Approx(score).epsilon(0.05));
    CHECK(widths_after(40).second == doctest::Approx(rate));
}
