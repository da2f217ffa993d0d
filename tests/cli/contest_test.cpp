// `exam` and `tournament`.
#include <fmt/format.h>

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

/// A tournament's report, without the times.
json untimed(json table) {
    for (json& row : table["standings"]) {
        row.erase("mean_seconds");
        row.erase("longest_seconds");
    }
    return table;
}

std::vector<std::string> files_in(const std::string& folder, const std::string& extension) {
    std::vector<std::string> paths;
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
        if (file.path().extension() == extension) paths.push_back(file.path());
    }
    return paths;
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
    for (const auto& [commands, cause] : {std::pair{"exit 1", "crash"},
                                          {"sleep 60", "timeout"},
                                          {"echo bestmove z9", "illegal"},
                                          {"while echo info; do sleep 0.001; done", "timeout"}}) {
        const std::string bot = bot_that(scratch, commands);
        const json marks = report({"exam", bot, "--count", "2", "--move-time", "0.01"});
        CHECK(marks["right"] == 0);
        REQUIRE(marks["faults"].size() == 2);
        CHECK(marks["faults"][1]["cause"] == cause);

        const json table =
            report({"tournament", "bad=" + bot, "0", "--games", "2", "--move-time", "0.01"});
        CHECK(table["standings"][1]["name"] == "bad");
        CHECK(table["standings"][1]["forfeits"] == 2);
        CHECK(table["standings"][1]["forfeits_by_cause"][cause] == 2);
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
    CHECK(untimed(report(arguments)) == untimed(table));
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
        REQUIRE(eventually([&] { return std::filesystem::exists(hanging); }));
        program.signal(SIGINT);
        const Run stopped = program.finish();
        CHECK(stopped.status == 130);
        CHECK(json::parse(stopped.out)[field] == 1);
    }
}

TEST_CASE("tournament: SIGTERM reports too, and the table says that it was cut short") {
    const Scratch scratch;
    Program program({"tournament",
                     "bot=" + bot_that(scratch, "mkdir once && exit; touch hanging; sleep 60"),
                     "random", "--move-time", "60"});
    REQUIRE(eventually([&] { return std::filesystem::exists(scratch.path("hanging")); }));
    program.signal(SIGTERM);
    const Run stopped = program.finish();
    CHECK(stopped.status == -SIGTERM);
    CHECK_CONTAINS(stopped.out, "Cut short: 1 of 100 games");
    CHECK_CONTAINS(stopped.out, "lost    crash  ms/move  player");
}

TEST_CASE("tournament: killed at any moment, the same command goes on to the same table") {
    const Scratch scratch;
    std::vector<std::string> arguments{"tournament", "0", "1", "2", "--games", "100"};
    const json unbroken = untimed(report(arguments));
    arguments.insert(arguments.end(), {"--records", scratch.path("")});
    for (std::size_t kept = 0; kept < 200; kept += 10) {
        Program program(arguments);
        // With a deadline, lest a program that has failed be waited for.
        const auto late = std::chrono::steady_clock::now() + std::chrono::minutes(1);
        while (files_in(scratch.path(""), ".txt").size() < kept) {
            REQUIRE(std::chrono::steady_clock::now() < late);
            std::this_thread::yield();
        }
        program.signal(SIGKILL);
        CHECK(program.finish().err.empty());
    }
    scratch.write("game-000100.0.1.txt.quarto-solver-1-0.tmp", "# rul");
    CHECK(untimed(report(arguments)) == unbroken);
    CHECK(files_in(scratch.path(""), ".txt").size() == 300);
    CHECK(files_in(scratch.path(""), ".tmp").empty());
}

TEST_CASE(
    "tournament: another command under an old name is refused, but not another spelling of a "
    "strength") {
    const Scratch scratch;
    const auto with = [&](const std::string& player) {
        return run(
            {"tournament", "a=" + player, "0", "--games", "2", "--records", scratch.path("")});
    };
    CHECK(with("5").status == 0);
    CHECK(with("novice").status == 0);
    CHECK(with("6").status == 2);
    CHECK_CONTAINS(with("true").err, "the player 'a' is 'quarto-solver (novice)', not 'true'");
}

TEST_CASE("the review of a contest's records has the results of its report, forfeits too") {
    for (const bool is_match : {true, false}) {
        const Scratch scratch;
        const std::string bot = bot_that(scratch, "echo 'rules: \"torus # [' >&2; exit 3");
        const std::string folder = scratch.path("games");
        const json table =
            report({is_match ? "match" : "tournament", bot, is_match ? "--strength=0" : "0",
                    "--games", "4", "--opening", "7", "--records", folder});
        std::vector<std::string> arguments = files_in(folder, ".txt");
        std::erase_if(arguments, [](const std::string& path) { return contains(path, "-worst-"); });
        CHECK_CONTAINS(run({"review", arguments[0]}).out, " won by forfeit (crash).");
        arguments.insert(arguments.begin(), {"review", "--json"});
        const std::vector<std::string> rows = lines_of(run(arguments).out);
        CHECK(json::parse(run({"review", "--json"}, rows[0]).out)["result"] ==
              json::parse(rows[0])["result"]);
        const json& reported = is_match ? table["bot"] : table["standings"][1];
        CHECK(reported["forfeits"] == 4);
        const json summary = json::parse(rows.back());
        for (const json& player : summary["players"]) {
            CHECK(player[player["name"] == reported["name"] ? "losses" : "wins"] == 4);
        }
    }
}

TEST_CASE("a forfeited game that is played on is saved without its forfeit") {
    const Scratch scratch;
    const std::string path = scratch.write("game.txt", "# forfeit: second, timeout\n0 a1\n");
    CHECK(report({"review", path})["result"] == "first");
    run({"play", "--opponent", "human"}, "load " + path + "\n1\nsave\nquit\n");
    CHECK(report({"review", path})["result"] == "unfinished");
    CHECK(report({"review", path})["moves"].size() == 3);
    CHECK_CONTAINS(run({"review"}, "# forfeit: Ann\n0 a1").err, "write 'second, timeout'");
    CHECK_CONTAINS(run({"review"}, "# forfeit: first, crash\n0 a1 1 b1 2 c1 3 d1").err,
                   "end the game");
}
