// No command destroys what a user wrote.
#include <algorithm>
#include <filesystem>
#include <set>

#include "game/random.hpp"
#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reading.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

/// A scratch folder in which the program runs.
class WorkingFolder : public Scratch {
public:
    WorkingFolder() { std::filesystem::current_path(path("")); }
    WorkingFolder(const WorkingFolder&) = delete;
    WorkingFolder& operator=(const WorkingFolder&) = delete;
    ~WorkingFolder() { std::filesystem::current_path(before_); }

private:
    std::filesystem::path before_ = std::filesystem::current_path();
};

std::string session(const std::string& typed) {
    return run({"play", "--opponent=human", "--first=1"}, typed).out;
}

const std::string default_settings =
    "# rules: standard\n# traits: color,height,shape,top\n# calls: auto\n";

}  // namespace

TEST_CASE("a command replaces a file of its own kind, and refuses any other by name") {
    const WorkingFolder folder;
    const std::string table = "--traits=top";
    REQUIRE(run({"table", "build", table, "--pieces=2", "--shard=1/1", "--out=shard"}).status == 0);
    for (std::vector<std::string> command : {std::vector<std::string>{"analyze", "start", "--svg"},
                                             {"prove", "0123/..../..../....", "--out"},
                                             {"table", "build", table, "--pieces=1", "--out"},
                                             {"table", "merge", "shard", "--out"}}) {
        INFO(command[0], command[1]);
        command.emplace_back("notes.txt");
        for (const char* text : {"my notes\n", R"(<svg xmlns="http://www.w3.org/2000/svg"/>)"}) {
            folder.write("notes.txt", text);
            const Run refused = run(command);
            CHECK(refused.status == 2);
            CHECK_CONTAINS(refused.err, "'notes.txt' is not a");
            CHECK(read_file("notes.txt") == text);
            CHECK(!std::filesystem::exists("notes.txt.partial"));
        }
        folder.write("notes.txt", "");
        CHECK(run(command).status == 0);
        CHECK(run(command).status == 0);
    }
}

TEST_CASE("a saved record keeps its names, comments and layout") {
    const WorkingFolder folder;
    const std::string head = "Club night\n# first: Zoë #1\n# second: Bo\n1. b b1! # solid\n";
    folder.write("g.txt", head + "2. 8 c4? # hasty\nf b4\n# to be continued");
    session("load g.txt\n5\nsave\nc1\nsave\n");
    const std::string whole =
        default_settings + head + "2. 8 c4? # hasty\nf b4\n# to be continued\n5 c1\n";
    CHECK(read_file("g.txt") == whole);
    session("load g.txt\nsave\nsave copy.txt\n");
    CHECK(read_file("g.txt") == whole);
    CHECK(read_file("copy.txt") == whole);

    session("load g.txt\nundo\nundo\nundo\nundo\nundo\na1\nsave\n");
    CHECK(read_file("g.txt") == default_settings + head +
                                    "# (taken back) 2. 8 c4? # hasty\n# (taken back) f b4\n# to be "
                                    "continued\n# (taken back) 5 c1\n8 a1\n");
    CHECK(read_text(read_file("g.txt"), Subject::game).facts.players ==
          PlayerNames{"Zoë #1", "Bo"});
}

TEST_CASE("every move that a file has held stays in it, through any undo, play and save") {
    const WorkingFolder folder;
    Random random(1);
    for (int round = 0; round < 30; ++round) {
        std::filesystem::remove("g.txt");
        Game game;
        std::string typed;
        std::set<std::string> saved;
        for (int step = 0; step < 24; ++step) {
            const auto choice = random.below(6);
            if (choice == 0) {
                typed += random.below(2) == 0 ? "save g.txt\n" : "save g.txt\nload g.txt\n";
                for (const Move move : game.moves()) saved.insert(to_string(move));
            } else if (choice <= 2 || game.moves().size() == 7) {
                typed += "undo\n";
                game.undo();
            } else {
                game.play(random.pick(legal_moves(game.rules(), game.position())));
                typed += to_string(game.moves().back()) + '\n';
            }
        }
        session(typed + "save g.txt\n");
        const std::string text = read_file("g.txt");
        INFO(typed, text);
        CHECK(game_of(text).moves() == game.moves());
        const auto words = split(text, " \n");
        for (const std::string& move : saved) CHECK(std::ranges::count(words, move) > 0);
    }
}

TEST_CASE("load tells the moves of the game that it replaces") {
    const WorkingFolder folder;
    folder.write("g.txt", "# first: Ann\n# second: Bo\n0 a1");
    const std::string out = session("7\nb2\nload g.txt\n");
    CHECK_CONTAINS(out, "The game that you left was: 7 b2.");
    CHECK_CONTAINS(out, "Bo: give a piece>");
}

TEST_CASE("--moves follow the place that --at chooses") {
    const WorkingFolder folder;
    const std::vector<std::string> moves{"0", "a1", "1", "b1", "2", "c1"};
    folder.write("g.txt", "0 a1 1 b1 2 c1");
    std::string before;
    for (std::size_t at = 0; at <= moves.size(); ++at) {
        const std::string more = at % 2 == 0 ? "5 c3" : "c3 5";
        CHECK(run({"solve", "g.txt", "--at", std::to_string(at), "--moves", more}).out ==
              run({"solve", "--moves", before + more}).out);
        if (at < moves.size()) before += moves[at] + ' ';
    }
    CHECK(run({"solve", "--moves", "0 a1 1 b1", "--at", "2"})
              .out.starts_with("0.../..../..../....  "));
    CHECK(run({"solve", "-", "--at", "0", "--moves", "5 c3"}, "# rules: torus\n")
              .out.starts_with("..../..../..5./....  "));
    CHECK_CONTAINS(run({"solve", "g.txt", "--at", "7", "--moves", "5 c3"}).err, "from 0 to 6");
}

TEST_CASE("save replaces no other game, and a bare one takes a free name") {
    const WorkingFolder folder;
    session("0\nsave\n");
    CHECK_CONTAINS(session("1\nsave\na1\nsave\n"), "Saved in 'quarto-game-2.txt'");
    CHECK_CONTAINS(session("2\nsave quarto-game.txt\n"), "Not done: 'quarto-game.txt' is not");
    CHECK_CONTAINS(session("load\nload quarto-game-2.txt\nsave quarto-game.txt\n"), "Not done");
    CHECK(read_file("quarto-game.txt") == default_settings + "0\n");
    CHECK(read_file("quarto-game-2.txt") == default_settings + "1 a1\n");
}

TEST_CASE("save replaces neither a log nor a record that has been edited since") {
    const WorkingFolder folder;
    const std::string log = "piece,square,note\n0,a1,good\n";
    folder.write("log.csv", log);
    CHECK_CONTAINS(session("load log.csv\n1\nsave log.csv\nsave\n"), "Saved in 'log-2.txt'");
    CHECK(read_file("log.csv") == log);
    CHECK(read_file("log-2.txt") == default_settings + "0 a1 1\n");

    Program program({"play", "--opponent=human", "--first=1"});
    program.send("0\nsave g.txt\n");
    while (!program.read_line().starts_with("Saved in")) continue;
    folder.write("g.txt", "0 # my opening\n");
    program.send("a1\nsave\n");
    CHECK_CONTAINS(program.finish().out, "Saved in 'g-2.txt'");
    CHECK(read_file("g.txt") == "0 # my opening\n");
}

TEST_CASE("players keep their whole names") {
    const WorkingFolder folder;
    folder.write("a.txt", "# first: Bot #1\n# second: Bot #2\n0 a1 1 b1 2 c1 3 d1\n");
    folder.write("対局.txt", write_record(game_of("0 a1"), {{"Zoë", "Bot #2"}}));
    const std::string out = run({"review", "a.txt", "対局.txt"}).out;
    for (const char* part : {"\nBot #1: won 1", "\nBot #2: won 0, drew 0, lost 1, 1 unfinished",
                             "\nZoë: won 0", "\n対局.txt\n"}) {
        CHECK_CONTAINS(out, part);
    }
    const std::string bot = "sh -c 'echo id name Zoë; echo ugiok'";
    CHECK_CONTAINS(run({"match", bot, "--games=1"}).out, "Bot: Zoë\n");
}

TEST_CASE("what a terminal would act on or hide is still escaped") {
    CHECK(printable("é\x1b\u009b\u202e\u200b\xff\xc3") ==
          R"(é\x1b\xc2\x9b\xe2\x80\xae\xe2\x80\x8b\xff\xc3)");
    CHECK(printable("a\tb") == R"(a\tb)");
    CHECK(shortened("aé", 2) == "a");
}
