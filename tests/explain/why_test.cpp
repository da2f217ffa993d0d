#include "explain/why.hpp"

#include <map>

#include "tests/support/check.hpp"
#include "tests/support/games.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

Why why_of(const Solver& solver, const Position& position) {
    Control control;
    return explain(solver, position, solver.solve(position), control).value();
}

/// Plays the plan by the rules alone, against every reply. Returns the placements of its longest
/// game, or 99 if it does not always win.
int longest_game(const Rules& rules, Position position, const Plan& plan) {
    if (plan.square) position = position.place(*plan.square);
    if (can_call(rules, position)) return 1;
    if (plan.gift) position = position.give(*plan.gift);
    int longest = 0;
    const auto try_gifts = [&](const Position& board, SquareSet square) {
        if (can_call(rules, board) || board.pool().empty()) longest = 99;
        for (const Piece gift : board.pool()) {
            int answers = 0;
            for (const Plan& branch : plan.branches) {
                for (const auto& [squares, gifts] : branch.answers) {
                    if (!squares.contains(square) || !gifts.contains(gift)) continue;
                    ++answers;
                    longest = std::max(longest, longest_game(rules, board.give(gift), branch));
                }
            }
            const int expected = winning_squares(rules, board, gift).empty() ? 1 : 0;
            longest = std::max(longest, answers == expected ? 1 : 99);
        }
    };
    if (!position.hand()) try_gifts(position, {});
    for (const Square square : position.hand() ? position.empty_squares() : SquareSet()) {
        try_gifts(position.place(square), {square});
    }
    return longest + (plan.square ? 1 : 0) + (position.hand() ? 1 : 0);
}

}  // namespace

TEST_CASE("a plan answers every reply once, and wins in the stated number of placements") {
    Random random(15);
    std::map<Value, int> plans;
    for (const Rules& rules : twelve_games()) {
        const Solver solver(rules, {.threads = 1, .use_tables = false});
        for (int i = 0; i < 90; ++i) {
            const Position position = any_arrangement(8 + i % 5, i % 2 == 0, random).lapsed();
            INFO(position);
            const Value value = *solver.evaluate(position).value;
            const Why why = why_of(solver, position);
            REQUIRE(why.plan.has_value() == (value.distance && value.distance <= longest_plan));
            if (!why.plan) continue;
            ++plans[value];
            CHECK(longest_game(rules, position, *why.plan) == value.distance);
        }
    }
    CHECK(plans.size() == 10);  // wins and losses in 1 to 5
}

TEST_CASE("replies with the same answer share a branch") {
    const Why why = why_of(Solver(), parse_position(".dcb/6e79/.03./.2f.:4"));
    CHECK(describe_turn(*why.plan, true) == "You place on d4 and give 5.");
    REQUIRE(why.plan->branches.size() == 3);
    CHECK(describe_turn(why.plan->branches[0], true) ==
          "After a1 giving 1 or a: you place on a4 and give 8.");
}

TEST_CASE("the turns follow the line, and say who runs out of safe gifts") {
    const Solver solver;
    const Why win = why_of(solver, parse_position(".dcb/6e79/.03./.2f.:4"));
    std::vector<int> safe;
    safe.reserve(win.turns.size());
    for (const LineTurn& turn : win.turns) safe.push_back(turn.safe.size());
    CHECK(safe == std::vector{2, 3, 2, 0, 0});
    CHECK(win.safe == PieceSet{Piece(1), Piece(5)});
    CHECK(win.turns.back().win == "row 3 holds four round pieces");
    CHECK_CONTAINS(describe_line_end(win), "your opponent runs out of safe gifts, with 1 piece");

    const auto end_of = [&](const char* text) {
        return describe_line_end(why_of(solver, parse_position(text)));
    };
    CHECK_CONTAINS(end_of(".dcb/6e79/.03./.2f4:5"), "you run out");
    CHECK_CONTAINS(end_of("4dcb/6e79/.03./.2f."), "nobody runs out");
    CHECK_CONTAINS(end_of("012./..../..../....:3"), "wins at once");
    CHECK_CONTAINS(end_of("0123/..../..../...."), "You win by calling Quarto: row 1 holds four");
}

TEST_CASE("a plan that was cut short is not offered") {
    const Solver solver;
    const Position position = parse_position(".dcb/6e79/.03./.2f.:4");
    const std::atomic<bool> cancel = true;
    Control control({.cancel = &cancel});
    control.poll();
    CHECK(!explain(solver, position, solver.solve(position), control));
}
