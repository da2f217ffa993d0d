#include "analysis/opponent.hpp"

#include <algorithm>
#include <set>

#include "analysis/traps.hpp"
#include "game/game.hpp"
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

const Settings small{.threads = 1, .hash_mb = 4, .use_tables = false};

Value value_of(const std::vector<MoveValue>& moves, Move move) {
    const auto found = std::ranges::find(moves, move, &MoveValue::move);
    REQUIRE(found != moves.end());
    return found->value.value();
}

/// The outcome for one player of a game that has ended.
Outcome outcome_for(Player player, GameResult result) {
    if (result == GameResult::draw) return Outcome::draw;
    return (result == GameResult::first) == (player == Player::first) ? Outcome::win
                                                                      : Outcome::loss;
}

}  // namespace

TEST_CASE("perfect play never loses a position that was not lost, and wins by the fastest way") {
    for (const Rules& rules : twelve_games()) {
        const Solver solver(rules, small);
        for (unsigned seed = 0; seed < 40; ++seed) {
            Random random(seed);
            const Position start = random_position(rules, seed < 4 ? 6 : 8, seed % 2 == 1, random);
            const Value promised = solver.evaluate(start).value.value();
            const Strength other = all_strengths[seed % all_strengths.size()];
            const Player hero = player_to_act(start);
            Game game(rules, start);
            while (game.result() == GameResult::unfinished) {
                const Position now = game.position();
                const bool mine = player_to_act(now) == hero;
                const Move move =
                    choose_move(solver, now, mine ? Strength::perfect : other, random);
                const Result result = solver.evaluate_moves(now);
                if (mine) CHECK(value_of(result.moves, move) == result.value.value());
                game.play(move);
            }
            INFO(to_string(start));
            CHECK(outcome_for(hero, game.result()) >= promised.outcome);
            if (promised.outcome == Outcome::win) {
                CHECK(game.position().placed() - start.placed() <= promised.distance.value());
            }
        }
    }
}

TEST_CASE("perfect play picks the most trap-laden of its best moves") {
    const Solver solver({}, small);
    const Query query;
    Control control(query);
    int choices = 0;
    for (unsigned seed = 0; seed < 30; ++seed) {
        Random random(seed);
        const Position position = random_position({}, 8, seed % 2 == 1, random);
        const auto ranking = *rank_by_traps(
            solver, position, best_moves(solver.evaluate_moves(position).moves), control);
        const Move move = choose_move(solver, position, Strength::perfect, random);
        CHECK(std::ranges::find(ranking, move, &Traps::move)->share() == ranking.front().share());
        if (ranking.back().share() < ranking.front().share()) ++choices;
    }
    CHECK(choices >= 5);
}

TEST_CASE("a limited strength sees what lies within its horizon, and errs beyond it") {
    const Solver solver({}, small);
    for (const auto& [strength, horizon] :
         {std::pair(Strength::novice, 1), std::pair(Strength::casual, 3),
          std::pair(Strength::strong, 5)}) {
        int errors = 0;
        for (unsigned seed = 0; seed < 200; ++seed) {
            Random random(seed);
            const Position position = seed % 4 == 0 ? any_arrangement(9, true, random).lapsed()
                                                    : random_position({}, 8, seed % 2 == 1, random);
            const Result result = solver.evaluate_moves(position);
            const Value best = result.value.value();
            const Value got =
                value_of(result.moves, choose_move(solver, position, strength, random));
            const bool win_in_sight = best.outcome == Outcome::win && best.distance <= horizon;
            const bool loss_in_sight = got.outcome == Outcome::loss && got.distance <= horizon;
            if (win_in_sight || loss_in_sight) CHECK(got == best);
            if (got != best) ++errors;
        }
        CHECK(errors > 0);
    }
}

TEST_CASE("random play tries every move") {
    const Solver solver({}, small);
    Random random(1);
    std::set<std::string> seen;
    for (int i = 0; i < 200; ++i) {
        seen.insert(to_string(choose_move(solver, {}, Strength::random, random)));
    }
    CHECK(seen.size() == 16);
}

TEST_CASE("a stopped query still gives a legal move, and no piece that wins at once") {
    const Solver solver({}, small);
    const std::atomic<bool> cancel = true;
    const Position position = parse_position("012./..../..../....");
    for (const Query& query : {Query{.max_seconds = 0.001}, Query{.cancel = &cancel}}) {
        Random random(2);
        const Move move = choose_move(solver, position, Strength::perfect, random, query);
        CHECK(safe_gifts({}, position).contains(move.piece()));
    }
}

TEST_CASE("every strength calls a line, and has no move on a drawn board") {
    const Solver solver({}, small);
    Random random(3);
    for (const Strength strength : all_strengths) {
        CHECK(parse_strength(to_string(strength)) == strength);
        CHECK(choose_move(solver, parse_position("0123/..../..../....:4"), strength, random) ==
              Move::call());
        const Position full = parse_position("0123/4567/89ab/cdef").lapsed();
        CHECK_THROWS_AS(choose_move(solver, full, strength, random), InputError);
    }
    CHECK_CONTAINS(error_of([] { parse_strength("hard"); }), "choose random, novice");
}
