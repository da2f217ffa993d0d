// review of several files, through the real program.
#include <nlohmann/json.hpp>

#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/program.hpp"

using namespace quarto::test;

namespace {

// Each player decides once with 10 pieces on the board, and once with 11.
const std::string late_game = "# start: .dcb/6e79/.03./.2..\nf c4 4 d4";

}  // namespace

TEST_CASE("the summary adds up the reviews, by player and phase") {
    using nlohmann::json;
    const Scratch scratch;
    const std::string one = scratch.write("1.txt", "# first: Ann\n# second: Bo\n" + late_game);
    const std::string two =
        scratch.write("2.txt", "# first: Bo\n# second: Ann\n# rules: torus\n0 a1 1 b1 2 c1 3 d1");
    const Run done = run({"review", "--json", one, two});
    const auto lines = lines_of(done.out);
    REQUIRE(lines.size() == 3);
    CHECK(done.status == 0);
    json first = json::parse(lines[0]);
    CHECK(first["file"] == one);
    first.erase("file");
    CHECK(first == json::parse(run({"review", "--json", one}).out));

    json summary = json::parse(lines[2]);
    CHECK(summary["games"] == 2);
    json& ann = summary["players"][0];
    json& bo = summary["players"][1];
    CHECK(ann["name"] == "Ann");
    CHECK(ann["losses"] == 1);
    CHECK(ann["unfinished"] == 1);
    CHECK(ann["phases"]["early"] ==
          json{{"decisions", 4}, {"inaccuracies", 0}, {"blunders", 2}, {"blunder_rate", 0.5}});
    CHECK(ann["phases"]["middle"]["decisions"] == 1);
    CHECK(ann["phases"]["late"]["decisions"] == 1);
    CHECK(bo["wins"] == 1);
    CHECK(bo["phases"]["early"]["inaccuracies"] == 1);
    CHECK(bo["phases"]["late"]["blunders"] == 1);
    CHECK(bo["phases"]["all"]["decisions"] == 6);
}

TEST_CASE(
    "several files get the summary first, with each player's tactics, and then a lesson each") {
    const Scratch scratch;
    const std::string names = "# first: Ann\n# second: Bo\n# start: ";
    std::vector<std::string> arguments{
        "review", scratch.write("1.txt", names + "b.f./205c/.a8./1d7.:e\nd1 4 d4"),
        scratch.write("2.txt", names + "9d../1e6b/2..7/f.5.:a\nd4 4"),
        scratch.write("3.txt", names + "6c3e/7918/..a./..5.:2\nd3 f")};
    const std::string text = run(arguments).out;
    CHECK(text.starts_with("Summary of 3 games"));
    CHECK_CONTAINS(text, "  fork                   1       0\n");
    CHECK_CONTAINS(text, "Lesson, poisoned block: move 12");
    CHECK(!contains(text, "verdict"));

    arguments.emplace_back("--json");
    const auto players = nlohmann::json::parse(lines_of(run(arguments).out).back())["players"];
    CHECK(players[0]["tactics"]["fork"] == nlohmann::json{{"fell_for", 1}, {"missed", 0}});
    CHECK(players[1]["tactics"]["forced-block"] == nlohmann::json{{"fell_for", 0}, {"missed", 1}});
    CHECK(players[1]["tactics"]["poisoned-block"]["fell_for"] == 1);
}

TEST_CASE("a bad file is named and left out, and the others are still reviewed") {
    const Scratch scratch;
    const std::string good = scratch.write("good.txt", late_game);
    const Run bad = run({"review", scratch.write("bad.txt", "b b1 b"), good});
    CHECK(bad.status == 2);
    CHECK_CONTAINS(bad.err, "bad.txt: move 2");
    CHECK_CONTAINS(bad.out, "Summary of 1 game\n\nfirst: won 0, drew 0, lost 0, 1 unfinished");
    const Run missing = run({"review", good, scratch.path("none.txt"), good});
    CHECK(missing.status == 1);
    CHECK_CONTAINS(missing.out, "Summary of 2 games");
}

TEST_CASE("review reads its own JSON, and holds a record to the lines given") {
    const std::string own = run({"review", "--json"}, late_game).out;
    const Run again = run({"review", "--json"}, own);
    CHECK(again.out == own);
    CHECK(again.err == "");
    CHECK_CONTAINS(run({"review", "--rules", "torus"}, "# lines: rows\n" + late_game).err,
                   "the record says 'lines: rows', which contradicts --rules torus");
}

TEST_CASE("a review calls the players by their names, and counts moves in one way") {
    const std::string record = "# first: ann\n# second: Bo\n0 a1 1 b1 2 c1 3 d1";
    const std::string text = run({"review"}, record).out;
    for (const char* part :
         {"ann won. It turned at move 4, when Bo made", "Lesson: move 4, in",
          "\n  Bo gave a round piece", "\n 4  Bo      give 3 ", "ann has won: row 1"}) {
        CHECK_CONTAINS(text, part);
    }
    CHECK(!contains(text, "first player"));
    CHECK(!contains(text, "second"));
    const std::string own = run({"review", "--json"}, record).out;
    CHECK(nlohmann::json::parse(own)["turning_point"] == 7);
    CHECK(run({"review", "--json"}, own).out == own);
}
