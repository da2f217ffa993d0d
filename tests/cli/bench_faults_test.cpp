// bench --against, with solvers that are broken in each of the ways that it can name.
#include <nlohmann/json.hpp>

#include "quarto/notation.hpp"
#include "quarto/solver.hpp"
#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/program.hpp"

using namespace quarto;
using namespace quarto::test;
using nlohmann::json;

namespace {

/// Our own batch with these options, and then an awk program, which has each row's number of
/// `placed` pieces, whether one is in `hand`, and `flip()`.
Run against_broken(const std::string& options, const std::string& awk,
                   std::vector<std::string> more = {"--json"}) {
    const Scratch scratch;
    const std::string filter =
        scratch.write("filter.awk",
                      R"(function flip() { $2 = $2 == "win" ? "loss" : $2 == "loss" ? "win" : $2 }
           NR == 1 { next }
           { cells = $1; placed = 16 - gsub(/\./, "", cells); hand = index($1, ":") > 0 } )" +
                          awk + " { print }");
    const std::string solver = scratch.write(
        "solver", "'" + program_path() + "' batch " + options + " | awk -f " + filter + "\n");
    more.insert(more.begin(),
                {"bench", "--pieces", "11-12", "--scale", "20", "--against", "sh " + solver});
    Run done = run(more);
    REQUIRE_MESSAGE(done.status == 1, done.err);
    return done;
}

/// Each cause that is named, as "kind: text".
std::string causes_of(const Run& done) {
    const json report = json::parse(done.out);
    REQUIRE(report.at("causes").size() <= 1);
    if (report["causes"].empty()) return "";
    const json& cause = report["causes"][0];
    return cause["kind"].get<std::string>() + ": " + cause["text"].get<std::string>();
}

std::string cause_of(const std::string& options, const std::string& awk = "") {
    return causes_of(against_broken(options, awk));
}

const std::string one_diagonal = "rows,columns,a1b2c3d4";

}  // namespace

TEST_CASE("a missing line is named") {
    CHECK(cause_of("--lines " + one_diagonal) == "line: A line is missing: diagonal d1-a4.");
    CHECK(cause_of("--lines rows,columns") == "line: Lines are missing: the diagonals.");
    CHECK(causes_of(against_broken("--weak --lines rows,diagonals", "", {"--json", "--weak"})) ==
          "line: Lines are missing: the columns.");
}

TEST_CASE("other rules are named, with the option that checks them") {
    CHECK_CONTAINS(cause_of("--rules squares"), "rules: It plays by other rules: squares rules.");
    CHECK_CONTAINS(cause_of("--rules torus"), "give --rules torus.");
    CHECK_CONTAINS(cause_of("--rules squares --lapsed"), "give --rules squares.");
    CHECK_CONTAINS(cause_of("--traits color,height,shape"), "give --traits color,height,shape.");
    CHECK_CONTAINS(causes_of(against_broken("", "", {"--json", "--rules", "squares"})),
                   "other rules: standard rules.");
}

TEST_CASE("a wrong sign is named") {
    CHECK_CONTAINS(cause_of("", "{ flip() }"), "sign: The sign is reversed everywhere.");
    CHECK_CONTAINS(cause_of("", "!hand { flip() }"), "where a piece is to be given");
    CHECK_CONTAINS(cause_of("", "hand { flip() }"), "where a piece is to be placed");
    CHECK_CONTAINS(cause_of("", "(placed + hand) % 2 { flip() }"), "on the second player's turns");
    CHECK_CONTAINS(cause_of("", "(placed + hand + 1) % 2 { flip() }"), "on the first player's");
}

TEST_CASE("a wrong unit of distance is named") {
    const auto with_distance = [](const std::string& formula) {
        return cause_of("", "$2 != \"draw\" { $3 = " + formula + " }");
    };
    CHECK_CONTAINS(with_distance("2 * $3 - hand"),
                   "distance: The distance counts half-moves, both");
    CHECK_CONTAINS(with_distance("2 * $3 - hand + 1"), "half-moves, and the call");
    CHECK_CONTAINS(with_distance("int(($3 + 1) / 2)"), "only the winner's placements");
    CHECK_CONTAINS(with_distance("$3 - 1"), "one placement too few");
    CHECK_CONTAINS(with_distance("$3 + 1"), "one placement too many");
    CHECK_CONTAINS(with_distance("$3 + placed"), "from the empty board");
    CHECK_CONTAINS(with_distance("16 - placed - $3"), "the squares left empty");
    CHECK_CONTAINS(with_distance("$3 == 3 ? 5 : $3"), "Only distances are wrong.");
}

TEST_CASE("no cause is named that does not fit the right answers too") {
    CHECK(cause_of("", "/^[0-7]/ { flip() }").empty());
    CHECK(cause_of("--lines " + one_diagonal, "{ flip() }").empty());
}

TEST_CASE("every disagreement is shrunk to one whose children are agreed on") {
    const Solver ours;
    const Solver theirs(parse_lines(one_diagonal));
    const auto agree = [&](const Position& position) {
        return ours.evaluate(position).value == theirs.evaluate(position).value;
    };
    const json report = json::parse(against_broken("--lines " + one_diagonal, "").out);
    REQUIRE(report["disagreements"].size() > 10);
    int deeper = 0;
    for (const json& each : report["disagreements"]) {
        const Position position = parse_position(each["position"].get<std::string>());
        const Position smallest = parse_position(each["smallest"].get<std::string>());
        CHECK(each["ours"]["outcome"] == to_string(ours.evaluate(position).value->outcome));
        CHECK(each["theirs"]["outcome"] == to_string(theirs.evaluate(position).value->outcome));
        CHECK(each["at_smallest"]["ours"] == json({{"outcome", "win"}, {"distance", 1}}));
        for (const json& line : each.at("missed"))
            CHECK(line.get<std::string>().starts_with("diagonal d1-a4 holds three "));
        CHECK(!agree(position));
        CHECK(!agree(smallest));
        for (const Square square : position.occupied())
            CHECK(smallest.at(square) == position.at(square));
        for (const Move move : legal_moves(ours.rules(), smallest)) {
            const Position child = smallest.after(move);
            CHECK((can_call(ours.rules(), child) || agree(child)));
        }
        deeper += smallest.placed() > position.placed() ? 1 : 0;
    }
    CHECK(deeper > 0);
}

TEST_CASE("the text lists disagreements, and draws the smallest with every move's value") {
    const Run done = against_broken("--lines " + one_diagonal, "", {});
    CHECK_CONTAINS(done.out, "disagreement           ours     theirs   smallest\n");
    CHECK_CONTAINS(done.out, " more, which --json lists\n");
    CHECK_CONTAINS(done.out, "|      win 1 ");
    CHECK_CONTAINS(done.out, "Ours:      win 1\nTheirs:    ");
    CHECK_CONTAINS(done.out, "\nMissed:    diagonal d1-a4 holds three ");
    CHECK_CONTAINS(done.out, "One cause fits all of the other solver's answers.\n  A line is");
    CHECK_CONTAINS(done.err, " of 200 positions with 11-12 pieces");
}

TEST_CASE("a solver that fails on the way down keeps its disagreements and their cause") {
    const Run done = against_broken("", "placed > 12 { exit } { flip() }");
    const json report = json::parse(done.out);
    CHECK(report["disagreements"][0]["smallest"].is_null());
    CHECK_CONTAINS(report["not_shrunk"].get<std::string>(), "answers about later positions");
    CHECK_CONTAINS(causes_of(done), "reversed everywhere");
}
