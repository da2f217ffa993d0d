#include "explain/puzzle.hpp"

#include <algorithm>

#include "explain/review.hpp"
#include "game/game.hpp"
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

void check_puzzle(const Solver& solver, const Value& goal, std::uint64_t seed) {
    Random random(seed);
    const Puzzle puzzle = make_puzzle(solver, {goal}, random).value();
    const Position& position = puzzle.position;
    INFO(to_string(position));
    CHECK(!is_lapsed(solver.rules(), position));
    const Result result = solver.evaluate_moves(position);
    CHECK(result.value == goal);
    CHECK(puzzle.solutions.size() < result.moves.size());
    const auto form = [&](Move move) { return canonical(solver.rules(), position.after(move)); };
    for (const auto& [move, value] : result.moves) {
        const bool listed = std::ranges::count(puzzle.solutions, move) == 1;
        CHECK(listed == (value->outcome == goal.outcome));
        CHECK(listed == (form(move) == form(puzzle.solutions.front())));
    }
}

}  // namespace

TEST_CASE("a puzzle has the value asked for, and one solution up to symmetry") {
    for (const Layout layout : {Layout::standard, Layout::squares, Layout::torus}) {
        const Solver solver(Rules(layout), {.threads = 1, .hash_mb = 4, .use_tables = false});
        for (int distance = 1; distance <= 7; ++distance) {
            check_puzzle(solver, {Outcome::win, distance}, 1);
        }
        for (unsigned seed = 0; seed < 4; ++seed) check_puzzle(solver, {}, seed);
    }
    check_puzzle(Solver(Rules(Layout::squares, {trait::color, trait::top})), {Outcome::win, 3}, 1);
}

TEST_CASE("a puzzle on a tactic is won by it, or lost to it by some wrong move") {
    for (const Rules& rules :
         {Rules(), Rules(Layout::squares), Rules().with({trait::color, trait::top})}) {
        const Solver solver(rules, {.threads = 1, .hash_mb = 4, .use_tables = false});
        Random random(1);
        for (const Pattern pattern : all_patterns) {
            for (const Goal& goal : usual_goals(pattern)) {
                const Position position = make_puzzle(solver, goal, random).value().position;
                INFO(heading(rules, position));
                const Result best = solver.solve(position);
                CHECK(best.value == goal.value);
                Game game(rules, position);
                for (const Move move : best.line) game.play(move);
                CHECK(moral_of(game).value().pattern == pattern);
                if (goal.value.outcome == Outcome::win) continue;
                const auto loses_to_it = [&](Move move) {
                    Game spoilt(rules, position);
                    spoilt.play(move);
                    const auto lesson = review_game(solver, spoilt).lesson;
                    return lesson && lesson->pattern() == pattern;
                };
                CHECK(std::ranges::any_of(legal_moves(rules, position), loses_to_it));
            }
        }
    }
}

TEST_CASE("a seed gives the same puzzle whatever the settings") {
    const auto make = [](unsigned seed, unsigned threads) {
        Random random(seed);
        return make_puzzle(Solver({}, {.threads = threads}), {{Outcome::win, 5}}, random)->position;
    };
    CHECK(make(1, 1) == make(1, 3));
    CHECK(make(1, 1) != make(2, 1));
}

TEST_CASE("a puzzle that cannot be made is an error, and one that is stopped is empty") {
    const Solver solver({}, {.threads = 1});
    Random random(1);
    CHECK_THROWS_AS(make_puzzle(solver, {{Outcome::loss, 3}}, random), InputError);
    CHECK_THROWS_AS(make_puzzle(solver, {{Outcome::win, 10}}, random), InputError);
    const std::atomic<bool> cancel = true;
    CHECK(!make_puzzle(solver, {}, random, {.cancel = &cancel}));
}
