// Rules with any set of lines, and their names.
#include "explain/threats.hpp"
#include "game/record_text.hpp"
#include "game/words.hpp"
#include "tests/support/check.hpp"
#include "tests/support/reading.hpp"

namespace quarto {

TEST_CASE("each family has its lines") {
    for (const auto& [name, count, example] :
         {std::tuple("rows", 4, "a2b2c2d2"), std::tuple("columns", 4, "d1d2d3d4"),
          std::tuple("diagonals", 2, "d1c2b3a4"), std::tuple("blocks", 9, "c3d3c4d4"),
          std::tuple("large-blocks", 4, "a1c1a3c3"), std::tuple("corners", 1, "a1d1a4d4"),
          std::tuple("diamonds", 4, "b1a2c2b3"), std::tuple("tilted", 2, "b1d2a3c4")}) {
        const Rules rules = parse_lines(name);
        CHECK(std::ssize(rules.lines()) == count);
        CHECK(lines_text(rules) == name);
        CHECK(parse_lines(std::string(name) + ',' + example) == rules);
    }
    CHECK(parse_lines("tilted") == parse_lines("b1d2a3c4,c1a2d3b4"));
}

TEST_CASE("equal sets of lines are equal rules") {
    CHECK(parse_lines("diagonals, Columns,rows") == Rules());
    CHECK(parse_lines("rows,columns,diagonals,blocks") == Rules(Layout::squares));
    const Rules torus(Layout::torus, {trait::top});
    CHECK(parse_lines(lines_text(torus), {trait::top}) == torus);

    const Rules custom = parse_lines("D4-C3-B2-A1,rows,a1b1c1d1");
    CHECK(custom.layout() == Layout::custom);
    CHECK(lines_text(custom) == "rows,a1b2c3d4");
    CHECK(custom == parse_lines("rows,a1b2c3d4"));
    CHECK(custom != parse_lines("rows,d1c2b3a4"));
    CHECK(custom.with({trait::top}) == parse_lines("rows,a1b2c3d4", {trait::top}));
}

TEST_CASE("a layout in a list stands for its lines") {
    for (const Layout layout : {Layout::standard, Layout::squares, Layout::torus}) {
        CHECK(parse_lines(to_string(layout)) == Rules(layout));
    }
    CHECK(lines_text(parse_lines("Standard,corners")) == "rows,columns,diagonals,corners");
    CHECK(parse_lines("blocks,standard") == parse_lines("advanced"));
    CHECK(parse_lines("standard,squares,torus") == Rules(Layout::torus));
    CHECK_CONTAINS(test::error_of([] { parse_lines("custom"); }), "standard, squares or torus");
    CHECK_CONTAINS(test::error_of([] { parse_lines("torus,tilted"); }), "not 34");
}

TEST_CASE("bad lines are refused with the cause") {
    const auto refused = [](const std::string& list, const char* cause) {
        CHECK_CONTAINS(test::error_of([&] { parse_lines(list); }), cause);
    };
    refused("a1b2a1d4", "square a1 is repeated");
    refused("rows,circles", "unknown family");
    refused(" , ", "no line");
    refused("a1b2c3", "has 3");
    refused("a1b2c3d4a2", "has 5");
    refused("a1b2c3e4", "is no square");
    refused(lines_text(Rules(Layout::torus)) + ",a1b1c1a2", "1 to 32 lines, not 33");
    CHECK_THROWS_AS(Rules{Layout::custom}, InputError);
    CHECK_THROWS_AS(Rules(std::vector<SquareSet>()), InputError);
    CHECK_THROWS_AS(Rules(std::vector{SquareSet(7)}), InputError);
    CHECK_THROWS_AS((void)Rules().with({}), InputError);
}

TEST_CASE("a name beside a list of lines must fit it") {
    CHECK(parse_rules({}, {}) == Rules());
    CHECK(parse_rules("custom", "rows") == parse_lines("rows"));
    CHECK(parse_rules("standard", "rows,columns,diagonals") == Rules());
    CHECK_THROWS_AS(parse_rules("standard", "rows"), InputError);
    CHECK_THROWS_AS(parse_rules("custom", {}), InputError);
}

TEST_CASE("custom lines in words") {
    const Rules rules = parse_lines("corners,rows", {trait::color});
    CHECK(in_words(rules) == "lines rows,corners, only color");
    const std::string record = write_record(Game(rules));
    CHECK(record == "# rules: custom\n# lines: rows,corners\n# traits: color\n# calls: auto\n");
    CHECK(game_of(record, Game(Rules(Layout::torus))).rules() == rules);
    const auto name = [](const char* line) { return line_name(parse_lines(line).lines()[0]); };
    CHECK(name("b2d2b4d4") == "large block b2-d4");
    CHECK(name("b1a2c2b3") == "diamond b1-a2-c2-b3");
    CHECK(name("b1d2a3c4") == "tilted square b1-d2-a3-c4");
    CHECK(name("a1d1a4d4") == "the set of corners");
    CHECK(name("a1b1c1a2") == "line a1-b1-c1-a2");
}

}  // namespace quarto
