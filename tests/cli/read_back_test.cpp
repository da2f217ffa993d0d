// Any output that states values, under any rules, reads back to the same values.
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reading.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

std::vector<Rules> many_rules() {
    std::vector<Rules> rules = twelve_games();
    rules.push_back(parse_lines("rows,corners,a1b2c3d4", {trait::top, trait::color}));
    rules.push_back(parse_lines("squares,large-blocks"));
    return rules;
}

std::string output_under(const Rules& rules, std::vector<std::string> words,
                         const std::string& input = "") {
    words.push_back("--lines=" + lines_text(rules));
    words.push_back("--traits=" + to_string(rules.traits()));
    const Run done = run(words, input);
    REQUIRE_MESSAGE(done.status == 0, done.err);
    return done.out;
}

/// What batch, with no option, makes of a text. It must have nothing to remark.
std::string batch_of(const std::string& text) {
    const Run done = run({"batch"}, text);
    CHECK_MESSAGE(done.err.empty(), done.err);
    return done.out;
}

std::string without_column(const std::string& table, std::size_t index) {
    std::string rest;
    for (const std::string& row : lines_of(table)) {
        auto cells = split(row, "\t");
        cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(index));
        rest += fmt::format("{}\n", fmt::join(cells, "\t"));
    }
    return rest;
}

}  // namespace

TEST_CASE("batch, sample, puzzle and a table's export state their rules") {
    Random random(1);
    for (const Rules& rules : many_rules()) {
        INFO(in_words(rules));
        std::string positions = "0123/.5.9/a..e/..c.\n";
        for (int i = 0; i < 30; ++i)
            positions += to_string(any_arrangement(10, i % 2 == 0, random)) + '\n';
        for (const auto& words : {std::vector<std::string>{"batch"},
                                  {"batch", "--lapsed"},
                                  {"sample", "--pieces=9-11", "--count=30"}}) {
            const std::string table = output_under(rules, words, positions);
            const bool idle = words.back() == "--lapsed" && !contains(table, "\tyes");
            if (!idle) CHECK(batch_of(table) == table);
        }
        const std::string analyzed =
            output_under(rules, {"sample", "--pieces=11", "--count=9", "--analyze"});
        CHECK(batch_of(analyzed) == without_column(analyzed, 3));
        if (rules.traits().size() < 3) continue;
        const std::string puzzles =
            output_under(rules, {"puzzle", "--win=3", "--count=2", "--print", "--seed=1"});
        CHECK(without_column(without_column(batch_of(puzzles), 1), 1).ends_with(puzzles));
        CHECK_CONTAINS(batch_of(puzzles), "\twin\t3");
    }
    const std::string table =
        run({"table", "export", "--rules=torus", "--traits=top", "--pieces=4", "--lapsed"}).out;
    CHECK(table.starts_with("position\toutcome\tdistance\trules\ttraits\tlapsed\n"));
    CHECK(batch_of(table) == table);
}

TEST_CASE("batch has the columns that its rows need, and no others") {
    const std::string empty = "..../..../..../....";
    CHECK(batch_of("rules,position\nstandard,start\n") ==
          "position\toutcome\tdistance\n" + empty + "\tdraw\t-\n");
    const std::string mixed = "position\toutcome\tdistance\trules\n" + empty +
                              "\tdraw\t-\tstandard\n" + empty + "\tloss\t13\ttorus\n";
    CHECK(batch_of("start\n# rules: torus\nstart\n") == mixed);
    CHECK(batch_of(mixed) == mixed);

    Program program({"batch"});
    program.send("start\n");
    std::string streamed = program.read_line() + '\n';
    streamed += program.read_line() + '\n';
    program.send("# rules: torus\nstart\n");
    streamed += program.finish().out;
    CHECK_CONTAINS(streamed, "\tdraw\t-\nposition\toutcome\tdistance\trules\n");
    CHECK(batch_of(streamed) == mixed);
}

TEST_CASE("the records of a match state their rules") {
    for (const Rules& rules : {Rules(), Rules(Layout::torus), many_rules().end()[-2]}) {
        const std::string bot = fmt::format("'{}' engine --strength random", program_path());
        const auto report = nlohmann::json::parse(output_under(
            rules, {"match", bot, "--games=2", "--opening=7", "--move-time=60", "--json"}));
        for (const auto& games : {report["games"], report["bot"]["worst"]}) {
            for (const auto& game : games) {
                const std::string record = game["record"];
                CHECK(game_of(record).rules() == rules);
                CHECK(record.starts_with('#') == (rules != Rules()));
            }
        }
    }
}
