#include "research/census.hpp"

#include "table/class_count.hpp"
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

Census census_of(const Rules& rules, int pieces, bool with_hand) {
    const Query query;
    Control control(query);
    return take_census(rules, pieces, with_hand, {}, control).value();
}

}  // namespace

TEST_CASE("the census of the standard game is the one that Luc Goossens found") {
    CHECK(census_of({}, 2, true).counts()[Standing::draw] == 148);

    const Census three = census_of({}, 3, true);
    CHECK(three.classes() == 3'382);
    CHECK(three.counts()[Standing::draw] + three.counts()[Standing::immediate] == 3'382);

    const Census four = census_of({}, 4, true);
    CHECK(four.classes() == 91'746);
    CHECK(four.counts()[Standing::complete] == 188);
    CHECK(four.counts()[Standing::win] == 2'959);
    CHECK(four.counts()[Standing::immediate] == 6'402);
}

TEST_CASE("a census meets as many classes as Burnside's lemma says there are") {
    for (const Rules& rules : twelve_games()) {
        for (const bool hand : {false, true}) {
            const int pieces = hand && rules.traits().size() > 2 ? 3 : 4;
            CHECK(census_of(rules, pieces, hand).classes() ==
                  table::count_classes(rules, pieces, hand));
        }
    }
}

TEST_CASE("each example has its value, under the traits that were asked for") {
    const Rules rules(Layout::torus, {trait::height, trait::top});
    const Solver solver(rules);
    const Census census = census_of(rules, 4, true);
    CHECK(census.by_value.size() > 4);
    for (const auto& [value, group] : census.by_value) {
        CHECK(group.example.placed() == 4);
        CHECK(solver.evaluate(group.example).value == value);
    }
}

TEST_CASE("a stopped census gives no counts") {
    const Query query{.max_seconds = 0.01};
    Control control(query);
    CHECK(!take_census({}, 0, false, {.use_tables = false}, control));
}
