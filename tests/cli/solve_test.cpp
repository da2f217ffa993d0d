// solve, analyze and canon through the real program.
#include <csignal>
#include <fstream>
#include <nlohmann/json.hpp>
#include <thread>

#include "tests/support/check.hpp"
#include "tests/support/program.hpp"

using namespace quarto::test;
using nlohmann::json;

namespace {

json run_json(std::vector<std::string> arguments, int status = 0) {
    arguments.emplace_back("--json");
    const Run done = run(arguments);
    REQUIRE_MESSAGE(done.status == status, done.err);
    CHECK(done.out.find('\n') == done.out.size() - 1);
    return json::parse(done.out);
}

/// Waits until the process has a handler for Ctrl-C.
void await_interrupt_handler(int pid) {
    for (int attempt = 0; attempt < 6000; ++attempt) {
        std::ifstream status("/proc/" + std::to_string(pid) + "/status");
        bool started = false;
        for (std::string line; std::getline(status, line);) {
            started = started || contains(line, "quarto-solver");
            if (started && line.starts_with("SigCgt:") &&
                (std::stoull(line.substr(7), nullptr, 16) >> (SIGINT - 1) & 1) != 0) {
                return;
            }
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

}  // namespace

TEST_CASE("the text shows the board in words and says the result") {
    const Run done = run({".9../c.8./a.../....", "--rules", "torus"});
    CHECK(done.status == 0);
    CHECK(done.err.empty());
    CHECK_CONTAINS(done.out, "9 dark   short");
    CHECK_CONTAINS(done.out, "The player to give loses in 9 placements.");
    CHECK_CONTAINS(done.out, "Best move: give");
    CHECK(!contains(done.out, "\x1b"));
}

TEST_CASE("the JSON of analyze has the documented fields") {
    const json result = run_json({"analyze", ".b5./...1/..e./.f8.", "--rules", "advanced"});
    CHECK(result["position"] == ".b5./...1/..e./.f8.");
    CHECK(result["rules"] == "squares");
    CHECK(result["traits"] == json({"color", "height", "shape", "top"}));
    CHECK(result["action"] == "give");
    CHECK(result["outcome"] == "draw");
    CHECK(result.at("distance").is_null());
    CHECK(result["best"] == result["pv"][0]);
    CHECK(result["pv"].size() == 20);
    CHECK(result["moves"].size() == 10);
    CHECK(result["moves"][0]["move"] == result["best"]);
    CHECK(std::ranges::count(result["moves"],
                             json{{"move", "3"}, {"outcome", "loss"}, {"distance", 9}}) == 1);
    CHECK(result["nodes"].is_number());
    CHECK(result["seconds"].is_number());
}

TEST_CASE("--weak gives the outcome alone") {
    const json result = run_json({".9../c.8./a.../....", "--rules", "torus", "--weak"});
    CHECK(result["outcome"] == "loss");
    CHECK(result.at("distance").is_null());
    CHECK(!result.contains("moves"));
}

TEST_CASE("--moves follows the calling rule") {
    const json called = run_json({"--moves", "0 a1 1 b1 2 c1 3 d1 4"});
    CHECK(called["distance"] == 0);
    CHECK(called["pv"] == json({"quarto"}));
    const json missed = run_json({"--moves", "0 a1 1 b1 2 c1 3 d1 f a2 c b3"});
    CHECK(missed["lapsed"] == true);
    CHECK(missed["pv"] == run_json({"0123/f.../.c../....", "--lapsed"})["pv"]);
    CHECK(run_json({".b5./..../..e./.f8.:1", "--moves", "d2"})["position"] ==
          ".b5./...1/..e./.f8.");
}

TEST_CASE("a full board has no move") {
    const json result = run_json({"analyze", "1ae5/b426/f0d8/c793"});
    CHECK(result["outcome"] == "draw");
    CHECK(result.at("best").is_null());
    CHECK(result["moves"].empty());
}

TEST_CASE("--stats accounts for every node") {
    const json result = run_json({".b5./..../..e./.f8.", "--stats", "--no-table"});
    std::uint64_t nodes = 0;
    for (const std::uint64_t count : result["stats"]["nodes_by_pieces"]) nodes += count;
    CHECK(nodes > 0);
    CHECK(result["nodes"] == nodes);
    CHECK_CONTAINS(run({".b5./..../..e./.f8.", "--stats", "--no-table"}).out, "on the first move");
}

TEST_CASE("a time limit gives bounds and status 3") {
    const json result = run_json({"start", "--no-table", "--time-limit", "0.01"}, 3);
    CHECK(result["outcome"] == "unknown");
    CHECK(result["bounds"]["lower"]["outcome"] == "loss");
    CHECK(result.at("best").is_null());
}

TEST_CASE("Ctrl-C gives status 130 and no value") {
    Program program({"start", "--no-table", "--kernel", "portable"});
    await_interrupt_handler(program.pid());
    program.signal(SIGINT);
    const Run done = program.finish();
    CHECK(done.status == 130);
    CHECK_CONTAINS(done.out, "the value is unknown");
}

TEST_CASE("canon prints one form for a class") {
    CHECK(run({"canon", "..../..../..../...f:e"}).out == "0.../..../..../....:1\n");
    const std::string inner = "..../.7../..../....";
    CHECK(run({"canon", inner}).out == "0.../..../..../....\n");
    CHECK(run({"canon", inner, "--rules", "squares"}).out == "..../.0../..../....\n");
}
