#include <nlohmann/json.hpp>

#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/program.hpp"

using namespace quarto::test;
using nlohmann::json;

namespace {

Run bench(std::vector<std::string> options) {
    options.insert(options.begin(), {"bench", "--scale", "1", "--rules", "torus"});
    return run(options);
}

std::string torus_solver() { return "'" + program_path() + "' batch --rules torus --threads 1"; }

}  // namespace

TEST_CASE("the signature is that of one thread, whatever else is measured") {
    const json usual = json::parse(bench({"--json"}).out);
    const json other = json::parse(bench({"--json", "--kernel", "portable", "--threads", "3"}).out);
    CHECK(usual["signature"] > 1000);
    CHECK(usual["signature"] == other["signature"]);
    CHECK(other["kernel"] == "portable");
    CHECK(other["phases"].size() == 6);
    CHECK(other["threads"] == 3);
    CHECK(other["total"]["speedup"] > 0);
    CHECK(!usual["total"].contains("speedup"));
    CHECK_CONTAINS(bench({}).out, "Signature: " + usual["signature"].dump() + "\n");
}

TEST_CASE("the phases run from the last pieces to the first, and --pieces picks among them") {
    const auto phases = [](std::vector<std::string> options) {
        options.insert(options.begin(), {"bench", "--scale", "1", "--json"});
        const json report = json::parse(run(options).out);
        std::string text;
        for (const json& phase : report["phases"])
            text += phase["pieces"].get<std::string>() + ":" + phase["positions"].dump() + " ";
        return text;
    };
    CHECK(phases({}) == "13-14:10 11-12:10 9-10:200 7-8:100 6:20 5:4 4:1 ");
    CHECK(phases({"--pieces", "6-9"}) == "9:100 7-8:100 6:20 ");
    CHECK(phases({"--pieces", "5"}) == "5:4 ");
    CHECK_CONTAINS(run({"bench", "--pieces", "0-3"}).err, "which has 4 to 14 pieces");
    CHECK_CONTAINS(run({"bench", "--pieces", "9-6"}).err, "smaller number first");
}

TEST_CASE("--against times a solver that is right") {
    const Run done = bench({"--json", "--pieces", "4-5", "--against", torus_solver()});
    REQUIRE_MESSAGE(done.status == 0, done.err);
    const json report = json::parse(done.out);
    CHECK(report["total"]["ratio"] > 0);
    CHECK(report["total"]["cpu_ratio"] > 0);
    CHECK(report["disagreements"] == json::array());
}

TEST_CASE("a short phase is repeated, and every run is checked") {
    const Scratch scratch;
    const std::string marker = scratch.write("first-run", "");
    const std::string fickle =
        "sh " + scratch.write("fickle", "rm " + marker + " 2>/dev/null && " + torus_solver());
    const Run done = bench({"--pieces", "9", "--against", fickle});
    CHECK(done.status == 1);
    CHECK_CONTAINS(done.err, "gave 0 of 102 answers with 9 pieces, and none for ");
}

TEST_CASE("--against names the other solver, and gives each side's start-up") {
    const std::string slow = "sh -c \"sleep 0.2; " + torus_solver() + "\"";
    const json report = json::parse(bench({"--json", "--pieces", "9", "--against", slow}).out);
    CHECK(report["total"]["their_cpu_seconds"] < report["total"]["their_seconds"]);
    CHECK(report["time_limit"] == 120);
    CHECK(report["against"] == slow);
    CHECK(report["their_startup_seconds"] >= 0.2);
    CHECK(report["our_startup_seconds"] > 0);
    CHECK(!json::parse(bench({"--json"}).out).contains("against"));
}

TEST_CASE("--time-limit ends the wait for a solver that never answers") {
    const Run late = bench({"--against", "sleep 600", "--time-limit", "0.1", "--pieces", "4"});
    CHECK(late.status == 3);
    CHECK_CONTAINS(late.err, "gave 0 of 1 answers with 4 pieces within the time limit");

    const Run scored =
        bench({"--against", "sleep 600", "--time-limit", "0.05", "--score", "--json"});
    REQUIRE_MESSAGE(scored.status == 0, scored.err);
    const json total = json::parse(scored.out)["total"];
    CHECK(total["unanswered"] == total["positions"]);
    CHECK(bench({"--time-limit", "1"}).status == 2);
    CHECK(bench({"--against", "yes ''", "--time-limit", "0.1"}).status == 3);
}

TEST_CASE("at the time limit, the phases that are finished are reported") {
    const Scratch scratch;
    const std::string suite =
        scratch.write("suite", "0246/..../..../....\n.dcb/6e79/.03./.2f.:4\n");
    const std::string young =
        "sh " +
        scratch.write("young", "read -r p; case $p in 0246*) sleep 600;; esac; echo $p win 5\n");
    const Run done =
        run({"bench", "--suite", suite, "--against", young, "--time-limit", "2", "--json"});
    CHECK(done.status == 3);
    const json report = json::parse(done.out);
    CHECK(report["stopped"] == true);
    REQUIRE(report["phases"].size() == 1);
    CHECK(report["phases"][0]["pieces"] == "11");
    CHECK(report["phases"][0]["ratio"] > 0);
    CHECK(!report.contains("signature"));
}

TEST_CASE("a row that cannot be read is shown beside the row that was expected") {
    const Scratch scratch;
    const std::string position = ".dcb/6e79/.03./.2f.:4";
    const std::string suite = scratch.write("suite", position);
    const auto against = [&](const std::string& rows) {
        return run({"bench", "--suite", suite, "--against", "cat " + scratch.write("rows", rows),
                    "--time-limit", "60"});
    };
    const std::string expected = "\n  expected: '" + position + "\twin\t5'\n";
    for (const std::string& row : {position + "\t1\t5", position + "\twin", position + ",win,5",
                                   std::string("win\t5"), position + "\twin\tfive"}) {
        const Run done = against(row + "\n");
        CHECK(done.status == 1);
        CHECK_CONTAINS(done.err, "\n  printed:  '" + row + "'\n");
        CHECK_CONTAINS(done.err, expected);
    }
}

TEST_CASE("a header, blank rows, capitals and further cells are no obstacle") {
    const std::string loose = "sh -c \"echo; " + torus_solver() + " | tr 'a-z\\t-' 'A-Z 0'\"";
    const Run done = bench({"--pieces", "9", "--against", loose});
    CHECK_MESSAGE(done.status == 0, done.err);
}

TEST_CASE("--against gives no ratio for a solver that is wrong, silent or missing") {
    const Run wrong = bench({"--json", "--pieces", "9", "--against", "sed 's/$/ draw/'"});
    CHECK(wrong.status == 1);
    CHECK(json::parse(wrong.out)["phases"].empty());
    CHECK(!json::parse(wrong.out).contains("total"));
    CHECK_CONTAINS(wrong.err, "is wrong");

    const Run silent = bench({"--against", "true", "--pieces", "4"});
    CHECK(silent.status == 1);
    CHECK_CONTAINS(silent.err, "gave 0 of 1 answers with 4 pieces, and none for ");

    CHECK(bench({"--against", "./no-such-solver"}).status == 2);
}

TEST_CASE("--weak takes a solver that gives outcomes only") {
    const std::string outcomes = "sh -c \"" + torus_solver() + " | cut -f 1,2\"";
    CHECK_CONTAINS(bench({"--against", outcomes}).err, "--weak checks outcomes only");
    const Run weak = bench({"--json", "--weak", "--against", outcomes});
    REQUIRE_MESSAGE(weak.status == 0, weak.err);
    CHECK(json::parse(weak.out)["total"]["ratio"] > 0);
    CHECK(json::parse(weak.out)["signature"] < json::parse(bench({"--json"}).out)["signature"]);
    CHECK_CONTAINS(bench({"--weak", "--against", "sed 's/$/ draw/'"}).err, "is wrong");
}

TEST_CASE("--score marks an inexact solver on each phase of a --suite") {
    const Scratch scratch;
    const std::string suite = scratch.write(
        "suite.csv",
        "position\n0246/..../..../....\n024./..../..../....:6\n024./..../..../....:8\n"
        "024./..../..../....:a\n024./..../..../....:c\n024./..../..../....:c\n");
    // The rows of three pieces come in reverse order: one is wrong, one unknown and one left out.
    const std::string guesser = "sh " + scratch.write("guesser",
                                                      "sort -r | sed -e '/:6/d' -e 's/:8$/& draw/' "
                                                      "-e 's/:a$/& unknown/' -e '/ /!s/$/ win/'\n");
    const Run done =
        run({"bench", "--suite", suite, "--weak", "--score", "--against", guesser, "--json"});
    REQUIRE_MESSAGE(done.status == 0, done.err);
    const json report = json::parse(done.out);
    const auto marks = [](const json& phase) {
        return json::array({phase["pieces"], phase["right"], phase["wrong"], phase["unanswered"]});
    };
    CHECK(marks(report["phases"][0]) == json::array({"4", 1, 0, 0}));
    CHECK(marks(report["phases"][1]) == json::array({"3", 2, 1, 2}));
    CHECK(report["total"]["accuracy"] == 0.5);
    CHECK(!report["total"].contains("ratio"));
    CHECK_CONTAINS(run({"bench", "--suite", suite, "--weak", "--score", "--against", guesser}).out,
                   "1         2   40.0%\n");
    CHECK_CONTAINS(run({"bench", "--suite", suite, "--score", "--against", "echo hello"}).err,
                   "printed:  'hello'");
}

TEST_CASE("a suite that cannot be run as it stands is refused") {
    const Scratch scratch;
    const auto refusal = [&](const std::string& text) {
        const Run done = run({"bench", "--suite", scratch.write("suite", text)});
        CHECK(done.status == 2);
        return done.err;
    };
    CHECK_CONTAINS(refusal(""), "holds no positions");
    CHECK_CONTAINS(refusal("start\n00../..../..../....\n"), "line 2");
    CHECK_CONTAINS(refusal("position,rules\nstart,torus\n"), "names torus rules");
    CHECK_CONTAINS(refusal(R"({"position":"0246/1.../..../....","lapsed":true})"), "lapsed line");
    CHECK(bench({"--suite", "-"}).status == 2);
    CHECK(bench({"--score"}).status == 2);
}
