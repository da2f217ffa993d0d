#include "table/retrograde.hpp"

#include "tests/support/check.hpp"
#include "tests/support/games.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

Solver backward(const Rules& rules, unsigned threads = 2) {
    return Solver(rules, {.threads = threads, .method = Method::retrograde});
}

}  // namespace

TEST_CASE("retrograde analysis and the search agree on values, lines and moves") {
    Random random(1);
    for (const Rules& rules : twelve_games()) {
        const Solver retrograde = backward(rules);
        const Solver search(rules, {.method = Method::alphabeta});
        for (int i = 0; i < 32; ++i) {
            const int pieces = 9 + i / 4;
            const Position position = i % 4 < 2
                                          ? random_position(rules, pieces, i % 2 == 0, random)
                                          : any_arrangement(pieces, i % 2 == 0, random).lapsed();
            INFO(to_string(position));
            const Query query{.weak = i % 3 == 0};
            const Result expected = search.analyze(position, query);
            const Result result = retrograde.analyze(position, query);
            CHECK(result.value.value() == expected.value.value());
            CHECK(result.line == expected.line);
            CHECK(std::ranges::equal(result.moves, expected.moves, [](auto& a, auto& b) {
                return a.move == b.move && a.value == b.value;
            }));
            CHECK(result.statistics.cutoffs == 0);
        }
    }
}

TEST_CASE("retrograde analysis solves positions with 7 pieces") {
    Random random(2);
    for (const Layout layout : {Layout::standard, Layout::squares, Layout::torus}) {
        const Rules rules(layout);
        const Position position = random_position(rules, 7, layout == Layout::standard, random);
        CHECK(backward(rules).evaluate(position).value.value() ==
              Solver(rules, {.method = Method::alphabeta}).evaluate(position).value.value());
    }
}

TEST_CASE("retrograde analysis finds one-trait games drawn from the empty board") {
    for (const Layout layout : {Layout::standard, Layout::torus}) {
        const Result result = backward(Rules(layout, {trait::shape})).solve({});
        CHECK(to_string(result.value.value()) == "draw");
        CHECK(result.line.size() == 32);
        CHECK(result.statistics.boards[16] == 1);
    }
}

TEST_CASE("the line and the moves take no second enumeration, and threads change no count") {
    Random random(3);
    const Position position = random_position({}, 9, false, random);
    const std::uint64_t nodes = backward({}, 1).evaluate(position).statistics.nodes();
    CHECK(nodes > 100);
    CHECK(backward({}, 4).analyze(position).statistics.nodes() == nodes);
}

TEST_CASE("the estimate counts every continuation") {
    const table::BoardSpace space{Rules()};
    const auto bytes = [&](std::string_view position) {
        const table::Board board = table::board_of(parse_position(position), TraitSet::all());
        return table::Retrograde::estimate_bytes(space, board, std::nullopt);
    };
    CHECK(bytes("0123/4567/89ab/c...") == (1 + 9 + 18 + 6) * bytes("0123/4567/89ab/cdef"));
    CHECK(bytes("0123/456./..../....") < 300e6);
}

TEST_CASE("retrograde analysis refuses at once what cannot fit, with an estimate") {
    CHECK_CONTAINS(error_of<ResourceError>([] { static_cast<void>(backward({}).solve({})); }),
                   "could need 8072.5 GB of memory");
}

TEST_CASE("stopped retrograde analysis claims no value, and spoils no later call") {
    const Solver solver = backward(Rules(Layout::torus, {trait::color}));
    const std::atomic<bool> cancel = true;
    for (const Query& query :
         {Query{.max_seconds = 1e-4}, Query{.max_nodes = 1000}, Query{.cancel = &cancel}}) {
        const Result result = solver.analyze({}, query);
        CHECK(result.stopped);
        CHECK(!result.value);
    }
    CHECK(to_string(solver.evaluate({}).value.value()) == "draw");
}
