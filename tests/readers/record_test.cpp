// Records as people write them, and as this program does.
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/reading.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

std::string fault(const std::string& record) {
    return error_of([&] { game_of(record); });
}

}  // namespace

TEST_CASE("records as people write and save them") {
    for (const char* record : {
             "b b1 8 c4",
             "B,B1;8:C4\r\n",
             "\xef\xbb\xbf\"b b1\"\r\"8 c4\"",
             "1. b b1  # the corner was better\n\n2.8 c4!?",
             "1) b-b1 2) 8-c4",
             "Ann v. Bo, game 2\nA quick one\n\nb b1 8 c4",
             "dark tall round hollow b1, Hollow-Round-Short-Light c4",
             "BDEC b1 cels c4",
             "moves\nb b1\n8 c4",
             "Move,Piece,Square,Comment\n1,b,b1,\"a, b\"\n#N/A,8.0,c4,f\n,,,",
             "Friday\nsquare\tpiece\nb1\tb\nc4\t8",
             "place;give\n;b\nb1;8\nc4;",
             "ply,player,move\n1,Ann,b\n2,Bo,b1\n3,Bo,8\n4,Ann,c4",
             "```text\nb b1 8 c4\n```",
         }) {
        INFO(std::string(record));
        CHECK(to_string(game_of(record).moves()) == "b b1 8 c4");
    }
}

TEST_CASE("the calling rule") {
    const std::string line = "0 a1 1 b1 2 c1 3 d1";
    CHECK(game_of(line).result() == GameResult::first);
    CHECK(game_of(line + " 4 quarto").result() == GameResult::second);
    CHECK(game_of(line + " 4 a2").result() == GameResult::unfinished);
    CHECK(game_of("# calls: manual\n" + line).result() == GameResult::unfinished);
    CHECK(game_of("# calls: manual\n" + line + " Quarto!").result() == GameResult::first);
    CHECK_CONTAINS(fault(line + " 4 a2 quarto"), "move 6: there is no line to call");
    CHECK_CONTAINS(fault(line + " quarto 4"), "move 5: the game is over");
}

TEST_CASE("a bad record is refused with its line and move") {
    CHECK(fault("b b1\n\n8 b1") == "line 3: move 3: b1 is occupied by piece b");
    CHECK_CONTAINS(fault("b b1 8 e5"), "'e5', after b1, is not a piece");
    CHECK_CONTAINS(fault("b b1 dark light round solid"), "two colours and no height");
    CHECK_CONTAINS(fault("b b1 -1"), "'-1', after b1, is not a piece");
    CHECK_CONTAINS(fault("b b1 8."), "could be a move number or a piece");
    CHECK_CONTAINS(fault("drak tall round solid\nb1"), "line 1: 'drak tall round solid'");
    CHECK_CONTAINS(fault("b b1\nand then 7\n8 c4"), "line 2: 'and'");
    CHECK_CONTAINS(fault("piece,square\nb,#REF!"), "'#REF' is not a square");
    CHECK_CONTAINS(fault("b b1\n# rules: torus\n8 c4"), "before the first move");
    CHECK_CONTAINS(fault("# rules: chess\nb"), "line 1: unknown rules 'chess'");
    CHECK_CONTAINS(fault(""), "no moves");
    CHECK_CONTAINS(fault("hello"), "no moves, only text such as 'hello'");
    CHECK_CONTAINS(fault("b b1" + std::string(limits::record_bytes, ' ')), "longer than 1048576");
}

TEST_CASE("settings among --moves must agree with the game") {
    const auto played = [](const char* text, const InputOptions& options) {
        return read_text(text, Subject::position, options).game;
    };
    const char* standard = "# rules: standard\nstart";
    CHECK_THROWS_AS(played(standard, {.moves = "# rules: torus\nb b1"}), InputError);
    CHECK_THROWS_AS(played("", {.rules = {Rules()}, .moves = "# rules: torus\nb b1"}), InputError);
    CHECK_THROWS_AS(played(standard, {.moves = "# start: 0.../..../..../....\nb b1"}), InputError);
    CHECK(played(standard, {.moves = "# rules: standard\nb b1"}).moves().size() == 2);
    CHECK(played("", {.moves = "# rules: torus\nb b1"}).rules() == Rules(Layout::torus));
}

TEST_CASE("a record takes what it does not say from the blank game") {
    const Game blank(Rules(Layout::torus, {trait::top}), {}, Calls::manual);
    const Game game = game_of("# Rules: squares\nb", blank);
    CHECK(game.rules() == Rules(Layout::squares, {trait::top}));
    CHECK(game.calls() == Calls::manual);
}

TEST_CASE("a saved game of the first release loads, and is written the same") {
    const std::string saved = read_file(source_path("tests/fuzz/seeds/record-saved.txt"));
    const Game game = game_of(saved);
    CHECK(game.rules() == Rules(Layout::squares, {trait::color, trait::top}));
    CHECK(to_string(game.position()) == "0123/4.../.f../....");
    CHECK(write_record(game) == saved);
}

TEST_CASE("any game comes back from its record") {
    Random random(1);
    for (const Rules& rules : twelve_games()) {
        for (int pieces = 0; pieces < 12; ++pieces) {
            const Position start = any_arrangement(pieces, pieces % 3 == 1, random);
            Game game(rules, pieces % 2 == 0 ? start.lapsed() : start,
                      static_cast<Calls>(random.below(2)));
            while (game.result() == GameResult::unfinished && random.below(12) > 0) {
                game.play(random.pick(legal_moves(rules, game.position())));
            }
            const Game again =
                game_of(write_record(game), Game(Rules(Layout::torus, {trait::top})));
            CHECK(again.rules() == rules);
            CHECK(again.calls() == game.calls());
            CHECK(again.states() == game.states());
            CHECK(again.result() == game.result());
        }
    }
}
