// `exam` and `tournament`.
#include <fmt/format.h>

#include <chrono>
#include <csignal>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <thread>

#include "tests/support/bots.hpp"
#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/program.hpp"

using namespace quarto;
using namespace quarto::test;
using nlohmann::json;

namespace {

json report(std::vector<std::string> arguments) {
    arguments.emplace_back("--json");
    const Run done = run(arguments);
    REQUIRE_MESSAGE(done.status == 0, done.err);
    return json::parse(done.out);
}

}  // namespace

TEST_CASE("exam: the share follows strength, on the same positions for all") {
    double below = 0;
    const json first = report({"exam", "random", "--count", "240"});
    for (const char* strength : {"random", "novice", "casual", "strong", "perfect"}) {
        const json marks = report({"exam", strength, "--count", "240"});
        CHECK(marks["share"].get<double>() > below);
        below = marks["share"];
        for (const char* group : {"phases", "depths", "actions"}) {
            for (const auto& part : marks[group].items()) {
                CHECK(part.value()["count"] == first[group][part.key()]["count"]);
                CHECK(part.value()["count"] >= 30);
            }
        }
    }
    CHECK(below == 1);
}

TEST_CASE("exam: a perfect bot is asked each question as it is marked") {
    for (const char* rules : {"standard", "torus"}) {
        const json marks =
            report({"exam", "'" + program_path() + "' engine", "--count", "36", "--rules", rules});
        CHECK(marks["right"] == 36);
        CHECK(marks["worst"].empty());
    }
}

TEST_CASE("exam: the worst misses are misses") {
    const json worst = report({"exam", "novice", "--count", "100"})["worst"];
    REQUIRE(worst.size() == 5);
    for (const json& miss : worst) {
        const json solved = report({"analyze", miss["position"]});
        CHECK(solved["outcome"] == miss["best_value"]["outcome"]);
        for (const json& each : solved["moves"]) {
            if (each["move"] == miss["move"]) CHECK(each["outcome"] != solved["outcome"]);
        }
    }
}

TEST_CASE("a bot's fault costs it one answer or one game, with the cause") {
    const Scratch scratch;
    for (const auto& [commands, cause] :
         {std::pair{"exit 1", "crash"}, {"sleep 60", "timeout"}, {"echo bestmove z9", "illegal"}}) {
        const std::string bot = bot_that(scratch, commands);
        const json marks = report({"exam", bot, "--count", "2", "--move-time", "0.01"});
        CHECK(marks["right"] == 0);
        REQUIRE(marks["faults"].size() == 2);
        CHECK(marks["faults"][1]["cause"] == cause);

        const json table =
            report({"tournament", "bad=" + bot, "0", "--games", "2", "--move-time", "0.01"});
        CHECK(table["standings"][1]["name"] == "bad");
        CHECK(table["standings"][1]["forfeits"] == 2);
        CHECK(table["forfeits"][1]["cause"] == cause);
    }
}

TEST_CASE("tournament: all play all, and a seed repeats it") {
    const std::vector<std::string> arguments{"tournament", "low=0",   "high=casual",
                                             "5",          "--games", "40"};
    const json table = report(arguments);
    CHECK(table["games"] == 120);
    CHECK(table["standings"][0]["name"] == "high");
    CHECK(table["standings"][2]["name"] == "low");
    for (const json& each : table["standings"]) {
        CHECK(each["games"] == 80);
        CHECK(each["interval"][0] < each["rating"]);
        CHECK(each["rating"] < each["interval"][1]);
    }
    CHECK(report(arguments) == table);
}

TEST_CASE("tournament: one player, two of one name or an odd number of games is refused") {
    CHECK(run({"tournament", "5"}).status == 2);
    CHECK(run({"tournament", "a=5", "a=6"}).status == 2);
    CHECK(run({"tournament", "5", "6", "--games", "3"}).status == 2);
}

TEST_CASE("each of the quick strengths beats the one below it, by 150 Elo at most") {
    for (int level = 1; level <= 12; ++level) {
        CAPTURE(level);
        const json best =
            report({"tournament", "upper=" + std::to_string(level), std::to_string(level - 1),
                    "--games", "600", "--threads", "1"})["standings"][0];
        CHECK(best["name"] == "upper");
        CHECK(2 * best["rating"].get<double>() <= 150);
    }
}

TEST_CASE("Ctrl-C reports on the answers and games that are finished") {
    for (const auto& [command, field] : {std::pair{"exam", "count"}, {"tournament", "games"}}) {
        const Scratch scratch;
        const std::string asked = scratch.path("asked");
        const std::string hanging = scratch.path("hanging");
        std::vector<std::string> arguments{
            command,
            bot_that(scratch, fmt::format("if [ -e {0} ]; then touch {1}; sleep 60; fi; "
                                          "touch {0}; echo bestmove z9",
                                          asked, hanging)),
            "--json", "--move-time", "60"};
        if (arguments[0] == "tournament") arguments.emplace_back("random");
        Program program(arguments);
        for (int wait = 0; wait < 6000 && !std::filesystem::exists(hanging); ++wait)
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        program.signal(SIGINT);
        const Run stopped = program.finish();
        CHECK(stopped.status == 130);
        CHECK(json::parse(stopped.out)[field] == 1);
    }
}
