// Records as programs log them: in numbers, tables and JSON.
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"
#include "tests/support/reading.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

/// The moves, or the error.
std::string logged(const std::string& record, const NumberOptions& numbers = {}) {
    return answer_or_refusal([&] {
        return to_string(read_text(record, Subject::game, {.numbers = numbers}).game.moves());
    });
}

/// Every piece on every square, so that the numbers tell where they start.
Game full_game(Random& random) {
    Game game;
    while (!game.position().is_full()) {
        const Position& now = game.position();
        const std::vector<Piece> pool(now.pool().begin(), now.pool().end());
        const std::vector<Square> empty(now.empty_squares().begin(), now.empty_squares().end());
        game.play(now.hand() ? Move::place(random.pick(empty)) : Move::give(random.pick(pool)));
    }
    return game;
}

}  // namespace

TEST_CASE("any game comes back from a log in any numbers") {
    Random random(1);
    const std::string_view bga = "680a2c4e791b3d5f";
    for (unsigned i = 0; i < 8; ++i) {
        const Game game = full_game(random);
        const unsigned first = i / 2 % 2;
        std::vector<std::string> logs{"piece,square\n", "Y;X;Selected Piece\n", "", "", ""};
        std::string before = "null";
        for (std::size_t move = 0; move < game.moves().size(); move += 2) {
            const auto piece = bga.find(to_string(game.moves()[move])) + first;
            const Square square = game.moves()[move + 1].square();
            const unsigned row = square.index() / 4 + first;
            const unsigned column = square.index() % 4 + first;
            logs[0] += fmt::format("{},{}\n", piece, square.index() + first);
            logs[1] += fmt::format("{};{};{}\n", row, column, piece);
            logs[2] += fmt::format("{{'piece': {}, 'pos': ({}, {})}},", piece, row, column);
            logs[3] += fmt::format(R"({{"piece": {}, "pos": {}}})", piece, before) + '\n';
            logs[4] += fmt::format("{} {} ", piece, to_string(square));
            before = std::to_string(square.index() + first);
        }
        logs[2] = "{'history': [" + logs[2] + "]}";
        logs[3] += R"({"pos": )" + before + '}';
        for (const std::string& log : logs) {
            CHECK_MESSAGE(logged(log, {parse_numbering("bga"), first}) == to_string(game.moves()),
                          log);
        }
    }
}

TEST_CASE("numbers that do not show where they start are refused until an option says") {
    CHECK(logged("piece,square\n0,0\n11,4") == "0 a1 b a2");
    CHECK(logged("9 a1 1 a2") == "9 a1 1 a2");
    CHECK(logged("9 a1 11 a2") == "9 a1 b a2");
    CHECK_CONTAINS(logged("16 a1 11 a2"), "count-from=1 or numbering=bga");
    CHECK(logged("16 a1 11 a2", {.count_from = 1}) == "f a1 a a2");
    CHECK(logged("10 a1 12 a2", {parse_numbering("bga")}) == "9 a1 b a2");
    CHECK_CONTAINS(logged("piece,square\nb,1\n8,5"), "count-from=0 or count-from=1");
    CHECK(logged("piece,square\n11,1\n8,5", {.count_from = 0}) == "b b1 8 b2");
    CHECK(logged("# count-from: 1\npiece,square\n11,1\n8,5") == "a a1 7 a2");
    CHECK_CONTAINS(logged("piece,row,col\nb,1,1\n8,2,1"), "count-from=0 or count-from=1");
    CHECK(logged("piece,row,col\nb,1,b\n8,2,c") == "b b1 8 c2");
    CHECK_CONTAINS(logged("piece,square\nb,0\n8,16"), "line 3: '16' is not a square");
}

TEST_CASE("a row may name the piece placed, the piece given, or both") {
    CHECK(logged("piece,square,next_piece\nb,b1,8\n8,c4,f") == "b b1 8 c4 f");
    CHECK(logged("action,piece,square\ngive,b,\nplace,b,b1") == "b b1");
    CHECK(logged(R"({"response":"move","move":{"pos":null,"piece":"BDEC"}})") == "b");
    CHECK_CONTAINS(logged("piece,square\nb,b1\n8,\nf,c4"), "line 4: the piece of the row");
    CHECK(logged("piece,square\nb,\n,b1\n8,\n,c4") == "b b1 8 c4");
    CHECK(logged(R"([{"piece":0},{"pos":0,"piece":1},{"pos":1,"piece":2},)"
                 R"({"pos":2,"piece":3},{"pos":3,"piece":4}])") == "0 a1 1 b1 2 c1 3 d1");
}

TEST_CASE("no remark is played, and no move is dropped") {
    CHECK(logged("piece,square,note\nb,b1,\"two\n7 a1\n# calls: manual\"\n8,c4,") == "b b1 8 c4");
    CHECK_CONTAINS(logged("piece,square,note\nb,b1,\"\n# rules: torus\"\n8,c4,"),
                   "could be other rules");
    CHECK(logged("piece,square,eval\nb,b1,1\n8,c4,2") == "b b1 8 c4");
    CHECK_CONTAINS(logged("piece,square\nb,b1,8"), "'8' stands beyond the header's 2 columns");
    CHECK(logged("Moves: 12\nb b1") == "b b1");
    CHECK_CONTAINS(logged("first: b b1\n8 c4"), "line 2: either every row");
    CHECK_CONTAINS(logged("piece,square\nb,b1\n8,0"), "others are numbers");
    CHECK_CONTAINS(logged(R"({"board": "start", "piece": 1})"), "this is a position");
    CHECK_CONTAINS(logged("Variant: advanced\nb b1"), "field=Variant=ignore");
    CHECK(to_string(game_of("Position: 9.../..../..../....\nb b1").position()) ==
          "9b../..../..../....");
    CHECK(game_of("piece,square,rules\nb,b1,torus\n8,c4,torus").rules() == Rules(Layout::torus));
    CHECK_CONTAINS(logged("piece,square,rules\nb,b1,torus\n8,c4,squares"), "holds one game");
}

TEST_CASE("a list of bare numbers is pieces and squares in turn") {
    for (const char* record :
         {"7, 5, 12, 0, 3", "7\n5\n12\n0\n3", R"({"history": [7, 5, 12, 0, 3]})"}) {
        CHECK(logged(record) == "7 b2 c a1 3");
    }
}

TEST_CASE("a log's counters may run in any usual way") {
    for (const char* counts :
         {"turn 1 2 3 4", "turn 0 1 2 3", "turn 1 1 2 2", "turn 1 2 1 2", "turn 0 1 0 1",
          "turn A B A B", "move 1 2 3 4", "elo 1700 1900 2030 2040", "game 7 7 7 7"}) {
        const auto cells = split(counts, " ");
        const std::string log = fmt::format("{},piece,square\n{},b,b1\n{},8,c4\n{},f,b4\n{},5,c1",
                                            cells[0], cells[1], cells[2], cells[3], cells[4]);
        CHECK_MESSAGE(logged(log) == "b b1 8 c4 f b4 5 c1", counts);
    }
    CHECK(logged("1. b 2. b1 8 3. c4") == "b b1 8 c4");
    // These could count half-moves, or be the moves of one player alone.
    CHECK_CONTAINS(logged("1. b b1 3. 8 c4"), "goes from 1 to 3");
    CHECK_CONTAINS(logged("ply,piece,square\n1,b,b1\n3,8,c4\n5,f,b4"), "field=ply=ignore");
    CHECK_CONTAINS(logged("1. b b1 2. 8 c4 4. f b4"), "the move number goes from 2 to 4");
    CHECK_CONTAINS(logged("turn,piece,square\n3,b,b1\n4,8,c4"), "'turn' starts at 3");
    CHECK_CONTAINS(logged("time,piece,square\n12:09,b,b1\n12:01,8,c4"), "field=time=ignore");
    CHECK_CONTAINS(logged(R"([{"moves": ["b", "b1"]}, {"moves": ["8", "c4", "f"]}])"), "one game");
}

TEST_CASE("prose is not played") {
    CHECK_CONTAINS(logged("Ann gives 9\nBo places on a1"),
                   "line 1: 'Ann gives 9' is not understood");
    CHECK_CONTAINS(logged("Ann gives 9\nBo places at (0, 0)"), "write such as 'piece: f'");
}

TEST_CASE("a record may have lines of its own, and name its players") {
    Game game(parse_lines("rows,corners,a1b2c3d4", {trait::top}));
    play_moves(game, "b b1");
    CHECK(game_of(write_record(game), Game(Rules(Layout::torus))).rules() == game.rules());
    CHECK(game_of("# rules: custom\n# lines: rows\nb").rules() == parse_lines("rows"));
    CHECK(game_of("# rules: standard\nb", game).rules() == Rules().with({trait::top}));
    CHECK_CONTAINS(logged("# rules: custom\nb"), "need a list of their lines");
    CHECK_CONTAINS(logged("# rules: torus\n# lines: rows\nb"), "line 2: the rules 'torus'");
    CHECK(read_text("# first: Ann\n# Second: Bo\nb", Subject::game).facts.players ==
          std::array<std::string, 2>{"Ann", "Bo"});
}

TEST_CASE("a file with a game to each row is never merged") {
    for (const char* file :
         {"moves\nb b1 8 c4\nf b4 5 c1", "id,moves\n1,b b1 8 c4\n2,f b4 5 c1",
          "{\"moves\": \"b b1 0\"}\n{\"moves\": \"8 c4 1\"}", "id,move\n1,b b1 8 c4\n2,f b4 5 c1",
          "game,piece,square\n1,b,b1\n2,8,c4"}) {
        CHECK_CONTAINS(logged(file), "one game");
    }
}

TEST_CASE("a log is played as its game and turn say, or refused") {
    Random random(4);
    for (std::size_t i = 0; i < 60; ++i) {
        const Game game = full_game(random);
        const auto row = [&](int number, std::size_t turn) {
            const auto pattern =
                i % 2 == 0
                    ? "{},{},{},{}\n"
                    : "{{\"game\": {}, \"turn\": {}, \"piece\": \"{}\", \"square\": \"{}\"}}\n";
            return fmt::format(fmt::runtime(pattern), number, turn + 1,
                               to_string(game.moves()[2 * turn]),
                               to_string(game.moves()[2 * turn + 1]));
        };
        const auto read = [&](const std::vector<std::string>& rows) {
            return logged(fmt::format("{}{}", i % 2 == 0 ? "game,turn,piece,square\n" : "",
                                      fmt::join(rows, "")));
        };
        std::vector<std::string> rows;
        while (rows.size() < 4 + i % 6) rows.push_back(row(1, rows.size()));
        const std::string moves = to_string(
            std::vector(game.moves().begin(), game.moves().begin() + 2 * std::ssize(rows)));
        CHECK(read(rows) == moves);
        CHECK(read({rows.rbegin(), rows.rend()}) == moves);

        auto damaged = rows;
        const auto at = static_cast<std::ptrdiff_t>(random.below(rows.size() - 1));
        std::swap(damaged.begin()[at], damaged.begin()[at + 1]);
        CHECK_CONTAINS(read(damaged), "'turn'");
        damaged.erase(damaged.begin() + at + 1);
        CHECK_CONTAINS(read(damaged), "'turn'");

        rows.push_back(row(2, 10));
        CHECK_CONTAINS(read(rows), "'game' is '2'");
    }
    CHECK(logged("id,piece,square\n#1,b,b1\n# 2,0,a1\n#2,8,c4") == "b b1 8 c4");
    CHECK(logged("piece,square,note\nb,b1,\"a\n8,c4,b\nf,b4,c\"") == "b b1");  // one cell
}

TEST_CASE("nothing in a log that bears on its order or its winner is passed over") {
    CHECK_CONTAINS(logged("Ann: 8\nBo: a2 0\nBo: a1 1\nAnn: b1"),
                   "line 3: 'Bo' places twice running");
    CHECK_CONTAINS(logged("player,piece,square\nAnn,0,a1\nBo,1,b1\nBo,2,c1"),
                   "field=player=ignore");
    CHECK_CONTAINS(logged("# first: Ann\nBo: 0\nAnn: a1 1\nBo: b1"), "line 3: 'Ann' places first");
    CHECK(logged("# first: Bo\nBo: 0\nAnn: a1\nAnn: 1\nBo: b1") == "0 a1 1 b1");
    CHECK_CONTAINS(logged("piece,square,depth\n0,a1,3\n1,b1,2\n2,c1,1"),
                   "field=depth=turn or field=depth=ignore");
    CHECK_CONTAINS(logged("turn,piece,square\n1st,0,a1\n2nd,1,b1\n4th,2,c1"), "goes from 2 to 4");
    CHECK_CONTAINS(logged("0 a1 1 b1\nTake back\n2 c1"),
                   "line 2: 'Take back' stands among the moves");
    CHECK(logged("think_time,piece,square\n0:12,0,a1\n0:05,1,b1") == "0 a1 1 b1");
    CHECK(
        logged(
            R"([{"piece": 0, "position": {"x": 1, "y": 0}}, {"piece": 1, "pos": {"row": 2, "col": 0}}])") ==
        "0 b1 1 a3");
    CHECK_CONTAINS(logged("Ann,Bo\n0,a1 1\nb1 2,c1 3\nd1,"), "drop the header");
    CHECK(logged("0,a1 1\nb1 2,c1 3\nd1,") == "0 a1 1 b1 2 c1 3 d1");
}
