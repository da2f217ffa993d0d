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

}  // namespace

TEST_CASE("the signature is that of one thread, whatever else is measured") {
    const json usual = json::parse(bench({"--json"}).out);
    const json other = json::parse(bench({"--json", "--kernel", "portable", "--threads", "3"}).out);
    CHECK(usual["signature"] > 1000);
    CHECK(usual["signature"] == other["signature"]);
    CHECK(other["kernel"] == "portable");
    CHECK(other["phases"].size() == 5);
    CHECK(other["threads"] == 3);
    CHECK(other["total"]["speedup"] > 0);
    CHECK(!usual["total"].contains("speedup"));
    CHECK_CONTAINS(bench({}).out, "Signature: " + usual["signature"].dump() + "\n");
}

TEST_CASE("--against times a solver that is right") {
    const Run done = bench({"--json", "--against", "'" + program_path() + "' batch --rules torus"});
    REQUIRE_MESSAGE(done.status == 0, done.err);
    CHECK(json::parse(done.out)["total"]["ratio"] > 0);
}

TEST_CASE("--against names the other solver, and gives each side's start-up") {
    const std::string slow = "sh -c \"sleep 0.2; '" + program_path() + "' batch --rules torus\"";
    const json report = json::parse(bench({"--json", "--against", slow}).out);
    CHECK(report["time_limit"] == 120);
    CHECK(report["against"] == slow);
    CHECK(report["their_startup_seconds"] >= 0.2);
    CHECK(report["our_startup_seconds"] > 0);
    CHECK(!json::parse(bench({"--json"}).out).contains("against"));
}

TEST_CASE("--time-limit ends the wait for a solver that never answers") {
    const Run late = bench({"--against", "sleep 600", "--time-limit", "0.1"});
    CHECK(late.status == 3);
    CHECK_CONTAINS(late.err, "gave 0 of 1 answers with 4 pieces within the time limit");

    const Run scored =
        bench({"--against", "sleep 600", "--time-limit", "0.05", "--score", "--json"});
    REQUIRE_MESSAGE(scored.status == 0, scored.err);
    const json total = json::parse(scored.out)["total"];
    CHECK(total["unanswered"] == total["positions"]);
    CHECK(bench({"--time-limit", "1"}).status == 2);
}

TEST_CASE("--against gives no ratio for a solver that is wrong, silent or missing") {
    const Run wrong = bench({"--json", "--against", "'" + program_path() + "' batch"});
    CHECK(wrong.status == 1);
    CHECK(wrong.out.empty());
    CHECK_CONTAINS(wrong.err, "is wrong");

    const Run silent = bench({"--against", "true"});
    CHECK(silent.status == 1);
    CHECK_CONTAINS(silent.err, "stopped after 0 of 1 answers");

    CHECK(bench({"--against", "./no-such-solver"}).status == 2);
}

TEST_CASE("--weak takes a solver that gives outcomes only") {
    const std::string outcomes =
        "sh -c \"'" + program_path() + "' batch --rules torus | cut -f 1,2\"";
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
    CHECK(marks(report["phases"][0]) == json::array({"3", 2, 1, 2}));
    CHECK(marks(report["phases"][1]) == json::array({"4", 1, 0, 0}));
    CHECK(report["total"]["accuracy"] == 0.5);
    CHECK(!report["total"].contains("ratio"));
    CHECK_CONTAINS(run({"bench", "--suite", suite, "--weak", "--score", "--against", guesser}).out,
                   "1         2   40.0%\n");
    CHECK_CONTAINS(run({"bench", "--suite", suite, "--score", "--against", "echo hello"}).err,
                   "printed 'hello'");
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
