// Whole games and puzzles through the real program.
#include <csignal>
#include <nlohmann/json.hpp>
#include <set>

#include "quarto/solver.hpp"
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reading.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

using Words = std::vector<std::string>;

std::string play(Words options, const std::string& typed) {
    options.insert(options.begin(), "play");
    const Run done = run(options, typed);
    CHECK_MESSAGE(done.status == 0, done.err);
    for (const std::string& line : lines_of(done.out)) {
        CHECK_MESSAGE(line.substr(0, line.find("> ")).size() <= 80, line);  // less what was typed
    }
    return done.out;
}

/// Plays at random against the program, and learns its moves from saved games.
Game play_out(const Words& arguments, Random& random) {
    const Scratch scratch;
    const std::string path = scratch.path("game");
    Program program(arguments);
    while (true) {
        program.send("save " + path + '\n');
        while (!program.read_line().starts_with("Saved in")) continue;
        Game game = game_of(read_file(path));
        if (game.result() != GameResult::unfinished) {
            program.send("no\n");
            CHECK(program.finish().status == 0);
            return game;
        }
        const Position& now = game.position();
        const PieceSet safe = now.hand() ? PieceSet() : safe_gifts(game.rules(), now);
        const bool careful = !safe.empty() && !can_call(game.rules(), now);
        program.send(to_string(careful ? Move::give(random.pick(safe))
                                       : random.pick(legal_moves(game.rules(), now))) +
                     '\n');
    }
}

const Words two_people{"--opponent", "human", "--first", "1", "--rules", "torus"};
const std::string nearly = "012./..../.e.9/7...:3";

}  // namespace

TEST_CASE("the program never loses a game that was not lost, under any rules") {
    Random random(1);
    for (const Rules& rules : twelve_games()) {
        const Solver solver(rules, {.threads = 1, .use_tables = false});
        for (const char* calls : {"auto", "manual"}) {
            Position start;
            do {
                start = random_position(rules, 6, true, random);
            } while (solver.evaluate(start).value->outcome == Outcome::loss);
            const Game game =
                play_out({"play", to_string(start), "--lapsed", "--rules",
                          to_string(rules.layout()), "--traits", to_string(rules.traits()),
                          "--calls", calls, "--first", "solver", "--seed", "1"},
                         random);
            const std::string solvers_side = to_string(player_to_act(start));
            const bool won = to_string(game.result()) == solvers_side;
            CHECK((won ||
                   (game.result() == GameResult::draw && solver.evaluate(start).value == Value{})));
        }
    }
}

TEST_CASE("a seed repeats a game from the empty board") {
    const auto moves = [](const char* seed, const char* strength) {
        Random random(2);
        return play_out({"play", "--rules", "torus", "--strength", strength, "--seed", seed},
                        random)
            .moves();
    };
    CHECK(moves("5", "casual") == moves("5", "casual"));
    CHECK(moves("5", "random") != moves("6", "random"));
}

TEST_CASE("the die decides who starts, unless --first does") {
    std::set<bool> starts;
    for (int seed = 0; seed < 8; ++seed) {
        const std::string out = play({"--strength", "random", "--seed", std::to_string(seed)}, "");
        CHECK_CONTAINS(out, "The die shows");
        CHECK(contains(out, "the solver starts") == contains(out, "The solver gives you"));
        starts.insert(contains(out, "you start"));
    }
    CHECK(starts.size() == 2);
    CHECK_CONTAINS(play({"--strength", "random", "--first", "solver"}, ""), "The solver gives you");
    CHECK(!contains(play({"--first", "me"}, ""), "The solver gives you"));
}

TEST_CASE("two people play to the end and are offered a review") {
    const std::string out =
        play(two_people, "0\na1 1\nplace on B1\ngive light tall round solid\nc1 3\nd1\nyes\n");
    CHECK_CONTAINS(out, "Player 2: place 0 (light short round solid)>");
    CHECK_CONTAINS(out, "Quarto! Player 1 won: row 1 holds four round solid pieces.");
    CHECK_CONTAINS(out, "Review the game?");
    CHECK_CONTAINS(out, "Lesson: move 4");
    CHECK(out.ends_with("Moves:     0 a1 1 b1 2 c1 3 d1\n"));
}

TEST_CASE("a mistyped move is explained, changes nothing and is asked again") {
    const std::string out =
        play(two_people, "a1\nzz\x1b\n0\n1\na1 0\na1 1 b1\nquarto\nhelp\nquit\na1\n");
    for (const char* reason : {"no piece in hand", "'zz\\x1b' is not one piece", "must be placed",
                               "piece 0 is already on a1", "a turn ends with the gift",
                               "no line to call", "save [FILE]"}) {
        CHECK_CONTAINS(out, reason);
    }
    CHECK(!contains(out, "\x1b"));
    CHECK(out.ends_with("Moves:     0\n"));
}

TEST_CASE("with manual calls a win must be called, and the solver claims what is missed") {
    const Words manual{nearly, "--first", "me", "--calls", "manual", "--strength", "random"};
    CHECK_CONTAINS(play(manual, "d1\nquarto\n"), "Quarto! You won: row 1");
    CHECK_CONTAINS(play(manual, "d1\n4\n"), "The solver won by calling a missed line");
    CHECK(!contains(play(manual, "d1\n"), "won"));
    CHECK_CONTAINS(play({nearly, "--first", "solver", "--calls", "manual"}, ""),
                   "Moves:     d1 quarto");
    CHECK(!contains(
        play({nearly, "--opponent", "human", "--calls", "manual"}, "d1 4\na2\nquarto\n"), "won"));
}

TEST_CASE("why gives the reasons for the hint") {
    const std::string out = play({".dcb/6e79/.03./.2f.:4", "--first", "me"}, "why\n");
    CHECK_CONTAINS(out, "Best:      d4\n");
    CHECK_CONTAINS(out, "your opponent runs out of safe gifts");
    CHECK_CONTAINS(out, "You place on d4 and give 5.");
}

TEST_CASE("games and puzzles take other lines") {
    const std::string out =
        play({"0..1/.9c./.e7./2...:3", "--lines=corners", "--first=me"}, "why\nd4\n");
    CHECK_CONTAINS(out, "Quarto under lines corners");
    CHECK_CONTAINS(out, "The piece in hand wins at once.");
    CHECK_CONTAINS(out, "You won");
    const std::string lines = "--lines=rows,diamonds,corners";
    const Run puzzle = run({"puzzle", lines, "--win=3", "--count=1", "--seed=1", "--print"});
    CHECK_CONTAINS(run({"batch"}, puzzle.out).out, "\twin\t3\tcustom");
}

TEST_CASE("--numbering holds for the moves that a game starts with") {
    const std::string out = play({"--opponent=human", "--numbering=torino", "--moves=1 a1"}, "1\n");
    CHECK(out.ends_with("Moves:     c a1 1\n"));
}

TEST_CASE("hint and undo") {
    const std::string out = play({nearly, "--first", "me"}, "undo\nhint\na2 4\nundo\nundo\nd1\n");
    CHECK_CONTAINS(out, "no move of yours to take back");
    CHECK_CONTAINS(out, "Best:      d1\n");
    CHECK_CONTAINS(out, "The solver won");
    CHECK_CONTAINS(out, "Taken back: 4 ");
    CHECK(out.ends_with("Moves:     d1\n"));
}

TEST_CASE("a saved game is taken up with its rules, and a failed save or load loses nothing") {
    const Scratch scratch;
    const std::string path = scratch.path("my game");
    const std::string bad = scratch.write("bad", "0 a1 0");
    const std::string out = play(two_people, "0\na1 1\nsave " + scratch.path("no/game") +
                                                 "\nload " + bad + "\nsave \"" + path + "\"\n");
    CHECK_CONTAINS(out, "Not done: cannot write");
    CHECK_CONTAINS(out, "move 2: piece 0 is already on a1");
    CHECK(read_file(path) ==
          "# rules: torus\n# traits: color,height,shape,top\n# calls: auto\n0 a1 1\n");
    const std::string later =
        play({"--first", "me", "--traits", "top"}, "load " + path + "\nhint\n");
    CHECK_CONTAINS(later, "Your opponent can force a win. You last longest by placing it");
}

TEST_CASE("Ctrl-C ends a game and shows its moves") {
    Program program({"play", "--opponent", "human", "--moves", "b b1"});
    program.read_line();
    program.signal(SIGINT);
    const Run done = program.finish();
    CHECK(done.status == 130);
    CHECK(done.out.ends_with("Moves:     b b1\n"));
}
