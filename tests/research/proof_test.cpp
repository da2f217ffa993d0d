#include "research/proof.hpp"

#include "game/words.hpp"
#include "tests/checker/checked.hpp"
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"
#include "tests/support/paths.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

void check_proven(const Solver& solver, const Position& position, int horizon, unsigned threads) {
    INFO(position, " ", in_words(solver.rules()), " horizon ", horizon);
    Control control;
    const Proof proof =
        prove(solver.rules(), position, {.threads = threads}, control, horizon).value();
    const Checked checked = check_proof(proof.text);
    REQUIRE_MESSAGE(checked.accepted, checked.text);
    CHECK(proof.value == solver.evaluate(position).value);
    CHECK(checked.text.starts_with(value_cells(position, proof.value) + '\t'));
}

}  // namespace

TEST_CASE("every kind of late position gets a proof that the checker accepts") {
    Random random(1);
    for (const Rules& rules : twelve_games()) {
        const Solver solver(rules, {.threads = 1});
        for (int i = 0; i < 32; ++i) {
            const Position position = any_arrangement(9 + i % 8, random.below(2) == 0, random);
            check_proven(solver, i % 5 == 0 ? position : position.lapsed(),
                         static_cast<int>(random.below(8)), 1);
        }
    }
}

TEST_CASE("so do earlier ones, on several threads") {
    Random random(2);
    for (const Rules& rules : twelve_games()) {
        check_proven(Solver(rules), random_position(rules, 6, rules.traits().size() > 2, random),
                     default_horizon, 3);
    }
}

TEST_CASE("so do positions under random sets of 1 to 32 lines") {
    Random random(3);
    for (std::size_t count = 1; count <= Rules::most_lines; ++count) {
        std::vector<SquareSet> lines(count);
        for (SquareSet& line : lines) line = any_arrangement(4, false, random).occupied();
        const Rules rules(lines, TraitSet(1 + static_cast<unsigned>(random.below(15))));
        const Position position = random_position(rules, 9, count % 2 == 0, random);
        check_proven(Solver(rules), position, static_cast<int>(count % 4), 1);
    }
}

TEST_CASE("a proof that is stopped is not offered") {
    Control control({.max_nodes = 100'000});
    CHECK(!prove({}, {}, {}, control));
}
