#include "table/class_count.hpp"
#include "table/verify.hpp"
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"
#include "tests/support/paths.hpp"

using namespace quarto;
using namespace quarto::table;
using namespace quarto::test;

namespace {

int depth_of(const Rules& rules) { return peek("", built_in_bytes(rules)).pieces; }

}  // namespace

TEST_CASE("the twelve tables are deep enough and small enough") {
    std::size_t bytes = 0;
    for (const Rules& rules : twelve_games()) {
        CHECK(depth_of(rules) >= (rules == Rules() ? 6 : 5));
        bytes += built_in_bytes(rules).size();
    }
    CHECK(bytes <= 8'000'000);
}

TEST_CASE("the value of each empty board follows, layer by layer, from searched boards") {
    const Query query;
    Control control(query);
    for (const Rules& rules : twelve_games()) {
        INFO(describe(rules));
        const Table table(built_in_name(rules), built_in_bytes(rules));
        require_rules(table.file(), rules);
        const Verified verified = verify(table, 20, 1, {}, control).value();
        std::uint64_t earlier = 0;
        for (int pieces = 0; pieces < table.pieces(); ++pieces) {
            earlier += count_classes(rules, pieces, false);
        }
        CHECK(verified.derived == earlier);
        CHECK(verified.searched == 20);

        const int traits = rules.traits().size();
        const bool decided = rules.layout() == Layout::torus && traits >= 3;
        CHECK(to_string(Solver(rules).evaluate({}).value.value()) ==
              (decided ? traits == 4 ? "loss 13" : "loss 15" : "draw"));
    }
}

TEST_CASE("the games of 23, 27 and 30 lines have tables, and other games of that many do not") {
    Control control;
    std::string lines = "rows,columns,diagonals,blocks";
    for (const auto& [more, value] :
         {std::pair(",large-blocks", "draw"), std::pair(",diamonds", "draw"),
          std::pair(",corners,tilted", "loss 15")}) {
        const Rules rules = parse_lines(lines += more);
        const Table table(built_in_name(rules), built_in_bytes(rules));
        CHECK(verify(table, 20, 1, {}, control).value().searched == 20);
        const Result start = Solver(rules).evaluate({});
        CHECK(to_string(start.value.value()) == value);
        CHECK(start.statistics.nodes() == 0);
        CHECK(built_in_bytes(rules.with(TraitSet(7))).empty());
    }
    const Rules other = parse_lines("rows,columns,diagonals,blocks,diamonds");
    CHECK(other.lines().size() == 23);
    CHECK(built_in_bytes(other).empty());
}

TEST_CASE("tables change no value, line or move, with any traits and with lapsed lines") {
    Random random(1);
    for (const Rules& rules : twelve_games()) {
        const Solver with(rules);
        const Solver without(rules, {.threads = 1, .use_tables = false});
        const int depth = depth_of(rules);
        for (int i = 0; i < 4; ++i) {
            const bool hand = i % 2 == 0;
            Position position;
            do {
                position = any_arrangement(hand ? depth - 1 : depth, hand, random);
            } while (can_call(rules, position) != (i < 2));
            position = position.lapsed();
            INFO(describe(rules), " ", to_string(position));
            const Query query{.weak = i == 3};
            const Result looked_up = with.evaluate(position, query);
            const Result searched = without.solve(position, query);
            CHECK(looked_up.statistics.nodes() == 0);
            CHECK(looked_up.value.value() == searched.value.value());
            CHECK(with.solve(position, query).line == searched.line);
        }
    }
}

TEST_CASE("the tables hold the known values of early positions") {
    for (const Layout layout : {Layout::standard, Layout::squares, Layout::torus}) {
        const Solver solver{Rules(layout)};
        for (const auto& row : read_cases(to_string(layout) + ".tsv")) {
            const Position position = parse_position(row.at("position"));
            if (!covers(depth_of(solver.rules()), position)) continue;
            const std::string distance = row.at("distance") == "-" ? "" : " " + row.at("distance");
            CHECK(to_string(solver.evaluate(position).value.value()) ==
                  row.at("outcome") + distance);
        }
    }
}

TEST_CASE("only the automatic method looks positions up") {
    const Rules rules(Layout::torus);
    const Position position = parse_position("0.5./..a./.f../3..c");
    CHECK(Solver(rules).evaluate(position).statistics.nodes() == 0);
    CHECK(Solver(rules, {.method = Method::alphabeta}).evaluate(position).statistics.nodes() > 0);
    CHECK(Solver(rules, {.use_tables = false}).evaluate(position).statistics.nodes() > 0);
}
