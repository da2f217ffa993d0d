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
