#include "play/opponent.hpp"

#include <algorithm>
#include <set>

#include "explain/traps.hpp"
#include "game/game.hpp"
#include "play/turn_scores.hpp"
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

/// How often a player with this horizon, who holds a piece in a drawn position, makes a losing
/// turn.
double chance_of_error(const Solver& solver, const Position& position, int horizon) {
    const auto unseen = [&](const Position& from) {
        std::vector<MoveValue> moves = solver.evaluate_moves(from).moves;
        std::erase_if(moves, [&](const MoveValue& move) {
            return move.value->outcome == Outcome::loss &&
                   move.value->distance <= std::max(horizon, from.hand() ? 2 : 1);
        });
        return moves;
    };
    const auto placements = unseen(position);
    double errors = 0;
    for (const MoveValue& placement : placements) {
        const auto gifts = unseen(position.after(placement.move));
        const auto losing = std::ranges::count_if(
            gifts, [](const MoveValue& gift) { return gift.value != Value{}; });
        errors +=
            gifts.empty() ? 1 : static_cast<double>(losing) / static_cast<double>(gifts.size());
    }
    return errors / static_cast<double>(placements.size());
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

TEST_CASE("perfect play picks the best turn after which the weaker strengths err most") {
    const Solver solver({}, small);
    int choices = 0;
    for (unsigned seed = 0; seed < 60; ++seed) {
        Random random(seed);
        const Position position = random_position({}, 9, false, random);
        const Result result = solver.evaluate_moves(position);
        if (result.value != Value{}) continue;
        const auto appeal = [&](Move gift) {
            const Position given = position.after(gift);
            return chance_of_error(solver, given, 1) + 2 * chance_of_error(solver, given, 3) +
                   4 * chance_of_error(solver, given, 5);
        };
        const double chosen = appeal(choose_move(solver, position, Strength::perfect, random));
        for (const Move gift : best_moves(result.moves)) {
            CHECK(appeal(gift) <= chosen + 1e-9);
            if (appeal(gift) < chosen - 0.1) ++choices;
        }
    }
    CHECK(choices >= 10);
}

TEST_CASE("a seed gives the same turn whatever the threads, and whatever the solver remembers") {
    const Solver warm({}, {.threads = 3, .hash_mb = 2});
    for (unsigned pieces = 2; pieces < 8; ++pieces) {
        Random random(pieces);
        const Position position = random_position({}, static_cast<int>(pieces), true, random);
        const auto turn = [&](const Solver& solver) {
            Random seeded(1);
            Control control;
            return to_string(choose_turn(solver, position, Strength::perfect, seeded, control));
        };
        const std::string first = turn(Solver({}, {.threads = 1}));
        CHECK(turn(warm) == first);
        CHECK(turn(warm) == first);
    }
}

TEST_CASE("at any limit a turn keeps the value that comes with it, and a larger limit finds one") {
    int cut_short = 0;
    int valued_yet_stopped = 0;
    for (unsigned seed = 0; seed < 24; ++seed) {
        const Rules rules(seed % 3 == 0 ? Layout::standard : Layout::squares);
        Random random(seed);
        const Position position =
            random_position(rules, 5 + static_cast<int>(seed % 3), seed % 4 != 0, random);
        const Solver judge(rules, small);
        const Value truth = judge.evaluate(position).value.value();
        for (std::uint64_t nodes = 0;; nodes = 4 * nodes + 50) {
            const Solver solver(rules, {.threads = 1, .hash_mb = 2, .use_tables = seed % 2 == 0});
            Control control({.max_nodes = nodes});
            const ChosenTurn choice =
                choose_turn(solver, position, Strength::perfect, random, control);
            INFO(to_string(position), " within ", nodes);
            Position after = position.after(choice.first);
            if (choice.gift) after = after.give(*choice.gift);
            Value kept =
                after.hand() ? -judge.evaluate(after).value.value() : Value{Outcome::win, 0};
            if (kept.distance && position.hand()) ++*kept.distance;
            if (choice.value) {
                CHECK(*choice.value == truth);
                CHECK(kept == truth);
                if (control.stopped()) ++valued_yet_stopped;
                break;
            }
            REQUIRE(control.stopped());
            ++cut_short;
            if (kept != truth)
                CHECK((!after.hand() || winning_squares(rules, after, *after.hand()).empty()));
        }
    }
    CHECK(cut_short > 20);
    CHECK(valued_yet_stopped > 5);
}

TEST_CASE("with no time to search, a move still keeps what a table proves") {
    const Rules rules(Layout::squares);
    const Solver solver(rules, {.threads = 1});
    for (unsigned seed = 0; seed < 40; ++seed) {
        Random random(seed);
        const Position position = random_position(rules, 4, seed % 4 != 0, random);
        const Result result = solver.evaluate_moves(position);
        const Move move =
            choose_move(solver, position, Strength::perfect, random, {.max_nodes = 0});
        CHECK(value_of(result.moves, move) == result.value.value());
    }
}

TEST_CASE("every small limit leaves a legal turn, at every strength") {
    Random random(1);
    std::vector<Position> positions{parse_position("..70/f.d8/b.1./..24:3")};
    for (int i = 0; i < 8; ++i)
        positions.push_back(random_position({}, 8 + i / 2, i % 2 == 0, random));
    const Solver solver({}, small);
    for (const Position& position : positions) {
        for (const Strength strength : all_strengths) {
            for (std::uint64_t nodes = 0; nodes <= 300; ++nodes) {
                Control control({.max_nodes = nodes});
                const ChosenTurn choice = choose_turn(solver, position, strength, random, control);
                Game game({}, position);
                CHECK_NOTHROW(play_turn(game, to_string(choice)));
            }
        }
    }
}

TEST_CASE("the first gift needs no search") {
    const Solver solver(parse_lines("rows,columns,diagonals,tilted"), small);
    Random random(1);
    Control control({.max_nodes = 1});
    CHECK(choose_turn(solver, {}, Strength::perfect, random, control).first.kind() ==
          Move::Kind::give);
    CHECK(control.nodes() == 0);
    CHECK(!control.stopped());
}

TEST_CASE("the score that is secured is proven for some turn, whatever the horizon") {
    Random random(2);
    const Solver solver({}, small);
    for (int i = 0; i < 400; ++i) {
        const Position position = random_position({}, 8 + i % 7, i % 2 == 0, random);
        if (position.hand() && !winning_squares({}, position, *position.hand()).empty()) continue;
        Control control;
        TurnScores scores(solver, position, control);
        const Score score = scores.secure(1 + i % 9).value();
        CHECK(std::ranges::any_of(scores.turns(),
                                  [&](auto& turn) { return turn.range.lower >= score; }));
    }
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
