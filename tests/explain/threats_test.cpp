#include "explain/threats.hpp"

#include <set>

#include "tests/support/check.hpp"
#include "tests/support/games.hpp"

using namespace quarto;
using namespace quarto::test;

TEST_CASE("a threat names its line and what its pieces share") {
    const Position position = parse_position("..../2.7b/..../....");
    const auto found = threats({}, position);
    REQUIRE(found.size() == 1);
    CHECK(to_string(found[0].gap) == "b2");
    CHECK(found[0].pieces == PieceSet{Piece(3), Piece(6), Piece(10), Piece(14), Piece(15)});
    CHECK(describe_line(position, found[0].line, found[0].traits) ==
          "row 2 holds three tall pieces");
    CHECK(threats(Rules(Layout::standard, {trait::color}), position).empty());
}

TEST_CASE("a threat is live only while a piece is left to complete it") {
    CHECK(threats({}, parse_position("2.7b/3.../6.../.aef")).size() == 2);
    for (const Threat& threat : threats({}, parse_position("2.7b/3.../6.../.aef"))) {
        CHECK(line_name(threat.line) != "row 1");
    }
}

TEST_CASE("the threats that a piece meets are its winning squares") {
    Random random(1);
    for (const Rules& rules : twelve_games()) {
        for (int pieces = 3; pieces < 16; ++pieces) {
            const Position position = any_arrangement(pieces, false, random);
            for (const Piece piece : position.pool()) {
                SquareSet gaps;
                for (const Threat& threat : threats(rules, position, {piece})) {
                    gaps = gaps.with(threat.gap);
                }
                CHECK(gaps == winning_squares(rules, position, piece));
            }
        }
    }
}

TEST_CASE("every line has a name of its own") {
    std::set<std::string> names;
    const Rules torus(Layout::torus);
    for (const SquareSet line : torus.lines()) names.insert(line_name(line));
    CHECK(names.size() == 32);
    for (const char* name : {"row 4", "column c", "diagonal a1-d4", "diagonal d1-a4", "block c3-d4",
                             "block a1-d1-a2-d2", "diagonal b1-c2-d3-a4"}) {
        CHECK_MESSAGE(names.contains(name), name);
    }
}
