#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <csignal>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <thread>

#include "explain/review.hpp"
#include "tests/support/bots.hpp"
#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reading.hpp"

using namespace quarto;
using namespace quarto::test;
using nlohmann::json;

namespace {

std::string engine(const std::string& strength) {
    return "'" + program_path() + "' engine --strength " + strength;
}

json match(const std::string& bot, std::vector<std::string> options) {
    options.insert(options.begin(), {"match", bot, "--json", "--opening", "7"});
    const Run played = run(options);
    REQUIRE_MESSAGE(played.status == 0, played.err);
    return json::parse(played.out);
}

/// Starts a child and a daemon, notes their numbers and its own, and hangs.
const std::string spawn_and_hang =
    "sleep 600 & echo $! >>pids; setsid sleep 600 & echo $! >>pids; echo $$ >>pids; "
    "touch hanging; wait";

bool all_gone(const Scratch& scratch) {
    const auto pids = lines_of(read_file(scratch.path("pids")));
    REQUIRE(pids.size() >= 3);
    return std::ranges::all_of(pids, [](const auto& pid) { return kill(std::stoi(pid), 0) != 0; });
}

}  // namespace

TEST_CASE("a match grades both sides as review does") {
    const json report =
        match(engine("novice"), {"--games", "12", "--rules", "squares", "--move-time", "60"});
    const Solver solver{Rules(Layout::squares)};
    int blunders = 0;
    int decisions = 0;
    int losses = 0;
    for (std::size_t i = 0; i < 12; ++i) {
        const json& played = report["games"].at(i);
        CHECK(played["first"] == (i % 2 == 0 ? "bot" : "opponent"));
        const Game game = game_of(played["record"].get<std::string>(), Game(solver.rules()));
        const Player bot = i % 2 == 0 ? Player::first : Player::second;
        if (to_string(game.result()) == to_string(opponent(bot))) ++losses;
        for (std::size_t move = played["opening_moves"]; move < game.moves().size(); ++move) {
            const auto graded = review_move(solver, game, move);
            if (graded.player == bot) ++decisions;
            if (graded.player == bot && graded.verdict == Verdict::blunder) ++blunders;
        }
    }
    const json& all = report["bot"]["phases"]["all"];
    CHECK(blunders > 0);
    CHECK(all["blunders"] == blunders);
    CHECK(all["decisions"] == decisions);
    CHECK(report["bot"]["losses"] == losses);
    CHECK(report["opponent"]["wins"] == losses);
    CHECK(report["opponent"]["phases"]["all"]["blunders"] == 0);
    // contest/calibration_test.cpp tests its width.
    CHECK(all["interval"][0] < 1.0 * blunders / decisions);
    CHECK(all["interval"][1] > 1.0 * blunders / decisions);
}

TEST_CASE("a seed repeats a match between two bots, and pairs of games share an opening") {
    const auto games = [](const std::string& seed) {
        return match(engine("random"), {"--against", engine("casual"), "--games", "4", "--seed",
                                        seed, "--move-time", "60"})["games"];
    };
    const json first = games("1");
    CHECK(first == games("1"));
    CHECK(first != games("2"));
    const auto opening = [&](std::size_t i) {
        return first[i]["record"].get<std::string>().substr(0, 26);
    };
    CHECK(opening(0) == opening(1));
    CHECK(opening(1) != opening(2));
}

TEST_CASE("the worst decisions are saved as records that end on a blunder") {
    const Scratch scratch;
    const std::vector<std::string> words{
        "match",    engine("random"), "--games",     "4",  "--opening", "7",
        "--traits", "color,top",      "--move-time", "60", "--records", scratch.path("games")};
    const Run played = run(words);
    CHECK_CONTAINS(played.out, "quarto-solver review --traits color,top --moves \"");
    CHECK(game_of(read_file(scratch.path("games/game-4.txt"))).result() != GameResult::unfinished);
    const Game game = game_of(read_file(scratch.path("games/bot-worst-1.txt")));
    CHECK(review_move(Solver(game.rules()), game, game.moves().size() - 1).verdict ==
          Verdict::blunder);
    CHECK_CONTAINS(run(words).err, "new or empty folder");
}

TEST_CASE("a match that is terminated has saved the games that ended") {
    const Scratch scratch;
    Program referee({"match", bot_that(scratch, "mkdir once && exit; " + spawn_and_hang),
                     "--opening", "7", "--move-time", "600", "--records", scratch.path("games")});
    REQUIRE(eventually([&] { return access(scratch.path("hanging").c_str(), F_OK) == 0; }));
    referee.signal(SIGTERM);
    CHECK(referee.finish().status == -SIGTERM);
    CHECK(game_of(read_file(scratch.path("games/game-01.txt"))).position().placed() >= 7);
}

TEST_CASE("bots are told of other lines, and the report names them") {
    const Run played = run({"match", engine("random"), "--lines", "rows,corners", "--games", "6",
                            "--opening", "8", "--move-time", "60", "--trace"});
    CHECK_CONTAINS(played.err, "bot < setoption name lines value rows,corners\n");
    CHECK_CONTAINS(played.out, "6 games, lines rows,corners, seed 0");
    CHECK_CONTAINS(played.out, "review --lines rows,corners --moves");
    CHECK(!contains(played.out, "forfeit"));
}

TEST_CASE("a bot that misbehaves forfeits each game, with the reason") {
    const std::vector<std::array<std::string, 3>> cases{
        {"echo IndexError >&2; exit 7", "crash", "status 7 after 'IndexError'"},
        {"exit 255", "crash", "status 255"},
        {"exit 137", "crash", "status 137"},
        {"kill -KILL $$", "crash", "signal 9"},
        {"yes info string thinking hard about this move", "flood", "megabyte"},
        {"yes | tr -d '\\n'", "flood", "endless line"},
        {"echo bestmove", "illegal", "played ''"},
        {"echo bestmove z9:1", "illegal", "'z9:1'"},
        {"echo bestmove 3", "illegal", "must be placed"}};
    for (const auto& [commands, cause, reason] : cases) {
        const Scratch scratch;
        const json report =
            match(bot_that(scratch, commands), {"--games", "2", "--move-time", "60"});
        INFO(commands);
        CHECK(report["bot"]["forfeits"] == 2);
        CHECK(report["opponent"]["score"] == 2);
        CHECK(report["games"][1]["forfeit"]["cause"] == cause);
        CHECK_CONTAINS(report["games"][1]["forfeit"]["reason"].get<std::string>(), reason);
    }
}

TEST_CASE("a bot plays on after a forfeit, and the second bot may forfeit too") {
    const Scratch scratch;
    const std::string flaky =
        "sh " + scratch.write("flaky.sh", "mkdir " + scratch.path("once") + " && exit\nexec " +
                                              engine("random"));
    const json report =
        match(engine("random"), {"--against", flaky, "--games", "3", "--move-time", "60"});
    CHECK(report["games"][0]["winner"] == "bot");
    CHECK(report["opponent"]["forfeits"] == 1);
    CHECK(report["opponent"]["turns"] > 0);
}

TEST_CASE("a bot that hangs forfeits, and leaves no process behind") {
    const Scratch scratch;
    const json report =
        match(bot_that(scratch, spawn_and_hang), {"--games", "1", "--move-time", "0.5"});
    CHECK(report["games"][0]["forfeit"]["cause"] == "timeout");
    CHECK(all_gone(scratch));
    CHECK_CONTAINS(run({"match", "sleep 600", "--games", "1", "--start-time", "0.05"}).out,
                   "the bot did not say ugiok within 0.05 s");
}

TEST_CASE("no process outlives a referee that is interrupted or killed") {
    for (const int signal : {SIGINT, SIGKILL}) {
        const Scratch scratch;
        Program referee(
            {"match", bot_that(scratch, spawn_and_hang), "--opening", "7", "--move-time", "600"});
        REQUIRE(eventually([&] { return access(scratch.path("hanging").c_str(), F_OK) == 0; }));
        referee.signal(signal);
        CHECK(referee.finish().status == (signal == SIGINT ? 130 : -SIGKILL));
        CHECK(eventually([&] { return all_gone(scratch); }));
    }
}

TEST_CASE("the command is split into words, and no shell sees it") {
    const Run traced = run(
        {"match", R"(printf '[%s]\n' "a \"b\"" c\ d '' $HOME; * >x)", "--games", "1", "--trace"});
    CHECK_CONTAINS(
        traced.err,
        "bot > [a \"b\"]\nbot > [c d]\nbot > []\nbot > [$HOME;]\nbot > [*]\nbot > [>x]\n");
    for (const auto& [command, cause] : std::vector<std::array<std::string, 2>>{
             {"no-such-bot", "cannot run 'no-such-bot'"}, {"bot 'open", "quote"}, {" ", "empty"}}) {
        const Run refused = run({"match", command});
        CHECK(refused.status == 2);
        CHECK_CONTAINS(refused.err, cause);
    }
}

TEST_CASE("records name their players, so that a review keeps the bot and the solver apart") {
    const Scratch scratch;
    const json report =
        match(engine("random"), {"--games", "2", "--records", scratch.path("games")});
    const Run review = run(
        {"review", "--json", scratch.path("games/game-1.txt"), scratch.path("games/game-2.txt")});
    const json players = json::parse(lines_of(review.out).back())["players"];
    CHECK(players[0]["name"] == report["bot"]["name"]);
    CHECK(players[0]["losses"] == report["bot"]["losses"]);
    CHECK(players[1]["name"] == report["opponent"]["name"]);
}

TEST_CASE("SIGTERM ends a match, and leaves no temporary file among its records") {
    for (int round = 0; round < 20; ++round) {
        const Scratch scratch;
        Program program({"match", engine("random"), "--strength", "random", "--opening", "12",
                         "--games", "900000", "--records", scratch.path("")});
        const auto has_temporary_file = [&] {
            return std::ranges::any_of(
                std::filesystem::directory_iterator(scratch.path("")),
                [](const auto& file) { return file.path().extension() == ".tmp"; });
        };
        for (int looks = 0; looks < 2000 && !has_temporary_file();) ++looks;
        program.signal(SIGTERM);
        CHECK(program.finish().status == -SIGTERM);
        CHECK(!has_temporary_file());
    }
}
