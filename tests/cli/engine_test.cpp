#include <csignal>

#include "quarto/solver.hpp"
#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reading.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

const std::vector<std::string> slow_engine{"engine", "--no-table", "--threads", "1"};
const std::string three_in_a_row = "position startpos moves 0 a1:1 b1:2 c1:3";

std::string answers(const std::string& commands) {
    const Run session = run({"engine"}, commands);
    CHECK(session.status == 0);
    CHECK(session.err.empty());
    return session.out;
}

/// p1turn, gameover and result, after the commands.
std::string state_after(const std::string& commands) {
    std::string state;
    for (const auto& line :
         lines_of(answers(commands + "\nquery p1turn\nquery gameover\nquery result"))) {
        state += line.starts_with("response") ? line.substr(8) : " error";
    }
    return state.substr(1);
}

std::string best_move(Program& engine) {
    std::string line = engine.read_line();
    while (line.starts_with("info")) line = engine.read_line();
    REQUIRE(line.starts_with("bestmove "));
    return line.substr(9);
}

}  // namespace

TEST_CASE("the engine introduces itself") {
    const std::string out = answers("ugi\r\nisready\r\nquit\r\nisready\r\n");
    CHECK(out.starts_with("id name quarto-solver"));
    CHECK(out.ends_with("\nugiok\nreadyok\n"));
    for (const std::string name : {"rules", "lines", "traits", "threads", "hash", "strength"}) {
        CHECK_CONTAINS(out, "option name " + name + " type");
    }
}

TEST_CASE("the engine answers queries through a game") {
    CHECK(state_after("position startpos") == "true false none");
    CHECK(state_after("position startpos moves 7") == "false false none");
    CHECK(state_after(three_in_a_row) == "true false none");
    CHECK(state_after(three_in_a_row + " d1") == "false true p1win");
    CHECK(state_after(three_in_a_row + " d1:4") == "false true p1win");
    CHECK(state_after(three_in_a_row + " a2:4 d1") == "true true p2win");
    CHECK(state_after(three_in_a_row + " d1\nuginewgame") == "true false none");
    CHECK(state_after("position fen 012./..../..../.... moves 3 d1") == "false true p1win");
    CHECK(state_after("position fen 0123/..../..../....:4 moves quarto") == "true true p2win");
}

TEST_CASE("the engine's options change the game") {
    const std::string block = "position startpos moves 0 a1:1 b1:2 a2:3 b2";
    CHECK(state_after(block) == "error false true p2win");
    CHECK(state_after("setoption name Rules value squares\n" + block) == "false true p1win");
    const std::string lines = "setoption name lines value rows, a1b1a2b2\n";
    CHECK(state_after(lines + "setoption name traits value top\n" + block) == "false true p1win");
    CHECK(state_after(lines + "setoption name rules value standard\n" + block) ==
          "error false true p2win");
    CHECK_CONTAINS(answers(lines + "setoption name lines value <empty>\nugi"),
                   "lines type string default rows,a1b1a2b2\n");
    CHECK(state_after("setoption name traits value color, height\n" + three_in_a_row + " d1:4") ==
          "false false none");
    CHECK(state_after("setoption name threads value 3\nsetoption name hash value 2") ==
          "true false none");
}

TEST_CASE("a bad line is reported and changes nothing") {
    const std::vector<std::string> lines{"xyzzy",
                                         "query",
                                         "query score",
                                         "setoption",
                                         "setoption name hash value -1",
                                         "setoption name hash value 1048576",
                                         "setoption name rules value hex",
                                         "setoption name lines value a1a1b1c1",
                                         "setoption name colour value red",
                                         std::string("\0\x1b[2J\xff", 6),
                                         "isready" + std::string(100'000, ' ') + "x"};
    for (const std::string& line : lines) {
        INFO(line.substr(0, 80));
        CHECK(state_after("position startpos moves 7\n" + line) == "error false false none");
    }
}

TEST_CASE("a refused position is a finished game, lost by whoever moved illegally") {
    const std::vector<std::array<std::string, 2>> cases{
        {"position", "true true draw"},
        {"position fen", "true true draw"},
        {R"(position fen {"position":"start","rules":"torus"})", "true true draw"},
        {"position fen 00../..../..../....", "true true draw"},
        {"position startpos 7", "true true draw"},
        {"position startpos" + std::string(100'000, ' ') + "x", "true true draw"},
        {"position startpos moves 7 7", "true true p1win"},
        {"position startpos moves 7 b3", "true true p1win"},
        {"position startpos moves 7 b3:7 a1:2", "false true p1win"},
        {"position startpos moves 7:b3", "false true p2win"},
        {"position startpos moves quarto", "false true p2win"},
        {"position fen start:7 moves 0000", "true true p1win"},
        {three_in_a_row + " d1 a2:5", "true true p1win"}};
    for (const auto& [line, state] : cases) {
        INFO(line.substr(0, 80));
        CHECK(state_after("position startpos moves 7\n" + line) == "error " + state);
    }
    CHECK(answers("position fen x\ngo").ends_with("bestmove none\n"));
    CHECK(state_after("position fen x\nuginewgame") == "error true false none");
    CHECK(state_after("position fen x\nposition startpos") == "error true false none");
}

TEST_CASE("under a node limit the engine plays the value that it announces") {
    const auto check = [](Layout layout, const std::string& fen, const std::string& nodes,
                          const std::string& value) {
        Program engine({"engine", "--threads=1", "--rules", to_string(layout)});
        engine.send("position fen " + fen + "\ngo nodes " + nodes + '\n');
        CHECK(engine.read_line().ends_with(" string " + value));
        Game game(Rules(layout), parse_position(fen));
        play_moves(game, best_move(engine));
        Value kept = -Solver(game.rules()).evaluate(game.position()).value.value();
        if (kept.distance) ++*kept.distance;
        CHECK(to_string(kept) == value);
    };
    check(Layout::squares, ".c../..../67.8/..e.:f", "200000", "win 5");
    check(Layout::standard, "2.7./54d./..../.c..:b", "20000", "draw");
}

TEST_CASE("the engine's turn keeps the value of the position") {
    const Solver solver;
    Program engine({"engine"});
    int row_number = 0;
    for (const auto& row : read_cases("standard.tsv")) {
        const Position position = parse_position(row.at("position"));
        if (position.placed() < 8 || ++row_number % 8 != 0) continue;
        engine.send("position fen " + row.at("position") + "\ngo\n");
        Game game({}, position);
        play_moves(game, best_move(engine));
        CHECK((game.position().hand() || game.result() != GameResult::unfinished));
        const Value after = solver.evaluate(game.position()).value.value();
        CHECK(to_string((game.position().hand() ? -after : after).outcome) == row.at("outcome"));
    }
}

TEST_CASE("every limit brings a legal move from a search that would take minutes") {
    Program engine(slow_engine);
    engine.send("position startpos moves 7\n");
    for (const std::string limit : {"movetime 20", "movetime 0", "nodes 1000", "depth 1",
                                    "p1time 900000 p2time 50 p1inc 0 p2inc 5", "p1time 5 p2time -5",
                                    "depth x movetime 1 ponder"}) {
        engine.send("go " + limit + "\n");
        Game game({}, parse_position("start:7"));
        play_moves(game, best_move(engine));
        CHECK(game.moves().size() == 2);
    }
}

TEST_CASE("depth and strength limit how far the engine sees") {
    // Of the five gifts, 4 loses in five placements, and 5 draws.
    const auto gifts = [](const std::string& setup, const std::string& go) {
        std::string commands = setup + "\nposition fen .dcb/6e79/.03./.2f.\n";
        for (int i = 0; i < 30; ++i) commands += go + '\n';
        return answers(commands);
    };
    CHECK_CONTAINS(gifts("", "go depth 3"), "bestmove 4");
    CHECK_CONTAINS(gifts("setoption name strength value casual", "go"), "bestmove 4");
    CHECK_FALSE(contains(gifts("", "go depth 5"), "bestmove 4"));
    CHECK_FALSE(contains(gifts("", "go"), "bestmove 4"));
}

TEST_CASE("a searching engine answers isready, stop and Ctrl-C") {
    Program engine(slow_engine);
    engine.send("position startpos moves 7\ngo\nisready\n");  // the first gift needs no search
    CHECK(engine.read_line() == "readyok");
    engine.send("stop\n");
    CHECK(best_move(engine).size() == std::string("a1:0").size());
    engine.send("stop\ngo\nisready\n");
    CHECK(engine.read_line() == "readyok");
    engine.signal(SIGINT);
    CHECK(engine.finish().status == 130);
}

TEST_CASE("go infinite keeps its move until stop") {
    Program engine({"engine"});
    engine.send(three_in_a_row + "\ngo infinite\n");
    CHECK_CONTAINS(engine.read_line(), "score mate 1");
    engine.send("isready\nstop\n");
    CHECK(engine.read_line() == "readyok");
    CHECK(engine.read_line() == "bestmove d1");
}

TEST_CASE("each go gets one answer, however the input ends") {
    for (const std::string end : {"\ngo", "\ngo\nquit", "\ngo infinite", "\ngo infinite\nquit"}) {
        CHECK(answers(three_in_a_row + end).ends_with("bestmove d1\n"));
    }
    CHECK(answers(three_in_a_row + " d1\ngo") == "bestmove none\n");
    CHECK(answers("position fen 0123/..../..../....:4\ngo").ends_with("bestmove quarto\n"));
}
