// The solver against a plain minimax, on seeded random positions of every rule set.
#include "tests/support/minimax.hpp"

#include "quarto/solver.hpp"
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"
#include "tests/support/kernels.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

std::string plain_value(const Rules& rules, const Position& position) {
    return minimax(to_string(rules.layout()), rules.traits().bits(), !can_call(rules, position),
                   to_string(position));
}

}  // namespace

TEST_CASE("every kernel agrees with minimax") {
    Random random(1);
    std::array<int, 3> outcomes{};
    for (const Rules& rules : twelve_games()) {
        std::vector<Solver> solvers;
        for (const Kernel kernel : kernels_here()) {
            solvers.emplace_back(rules, Settings{.kernel = kernel, .use_tables = false});
        }
        for (int i = 0; i < 90; ++i) {
            const int pieces = i < 2 ? 10 : 11 + i / 2 % 6;
            Position position = i % 3 == 2 ? any_arrangement(pieces, i % 2 == 0, random)
                                           : random_position(rules, pieces, i % 2 == 0, random);
            if (i % 9 == 2) position = position.lapsed();
            INFO(to_string(position), " ", to_string(rules.layout()), " ",
                 to_string(rules.traits()));
            const Value value = solvers.front().evaluate(position).value.value();
            CHECK(to_string(value) == plain_value(rules, position));
            for (const Solver& solver : solvers) CHECK(solver.evaluate(position).value == value);
            ++outcomes.at(static_cast<unsigned>(static_cast<int>(value.outcome) + 1));
        }
    }
    for (const int count : outcomes) CHECK(count > 100);
}

TEST_CASE("the value of every move agrees with minimax") {
    Random random(2);
    for (const Rules& rules : twelve_games()) {
        const Solver solver(rules);
        for (int i = 0; i < 8; ++i) {
            const Position position = random_position(rules, 11 + i / 2, i % 2 == 0, random);
            const Result result = solver.analyze(position);
            REQUIRE(result.moves.size() == legal_moves(rules, position).size());
            for (const auto& [move, value] : result.moves) {
                // As the player who acts after the move sees it, and counted from there.
                Value after = move.kind() == Move::Kind::give ? -value.value() : value.value();
                if (move.kind() == Move::Kind::place && after.distance) --*after.distance;
                CHECK(to_string(after) == plain_value(rules, position.after(move)));
            }
        }
    }
}
