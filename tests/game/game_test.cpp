#include "game/game.hpp"

#include "tests/support/check.hpp"
#include "tests/support/reading.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

GameResult result_of(std::string_view moves, const Rules& rules = {},
                     Calls calls = Calls::automatic) {
    Game game(rules, {}, calls);
    play_moves(game, moves);
    return game.result();
}

}  // namespace

TEST_CASE("the layouts have 10, 19 and 32 lines") {
    CHECK(Rules(Layout::standard).lines().size() == 10);
    CHECK(Rules(Layout::squares).lines().size() == 19);
    CHECK(Rules(Layout::torus).lines().size() == 32);
    CHECK_THROWS_AS(Rules(Layout::standard, TraitSet()), InputError);
}

TEST_CASE("a win must be called") {
    CHECK(result_of("0 a1 1 b1 2 c1 3 d1") == GameResult::first);
    CHECK(result_of("0 a1 1 b1 2 c1 3 d1", {}, Calls::manual) == GameResult::unfinished);
    CHECK(result_of("0 a1 1 b1 2 c1 3 d1 quarto", {}, Calls::manual) == GameResult::first);
    CHECK(result_of("0 a1 1 b1 2 c1 3 d1 4") == GameResult::unfinished);
    CHECK(result_of("0 a1 1 b1 2 c1 3 d1 4 quarto") == GameResult::second);
    CHECK(result_of("0 a1 1 b1 2 c1 3 d1 4 a2") == GameResult::unfinished);
    CHECK_CONTAINS(error_of([] { result_of("0 a1 1 b1 2 c1 3 d1 4 a2 quarto"); }),
                   "no line to call");
    CHECK_CONTAINS(error_of([] { result_of("0 a1 1 b1 2 c1 3 d1 quarto 4"); }), "game is over");
}

TEST_CASE("only the lines and traits of the rules count") {
    const std::string_view block = "0 a1 1 b1 2 a2 3 b2";
    CHECK(result_of(block) == GameResult::unfinished);
    CHECK(result_of(block, Rules(Layout::squares)) == GameResult::first);
    CHECK(result_of(block, Rules(Layout::squares, {trait::color, trait::height})) ==
          GameResult::unfinished);
    const std::string_view corners = "0 a1 1 d1 2 a4 3 d4";
    CHECK(result_of(corners, Rules(Layout::squares)) == GameResult::unfinished);
    CHECK(result_of(corners, Rules(Layout::torus)) == GameResult::first);
}

TEST_CASE("an impossible move is refused by name, and changes nothing") {
    Game game;
    play_moves(game, "b b1 8");
    CHECK_CONTAINS(error_of([&] { game.play(parse_move("b1")); }), "b1 is occupied by piece b");
    CHECK_CONTAINS(error_of([&] { game.play(parse_move("3")); }), "piece 8 is in hand");
    game.undo();
    CHECK_CONTAINS(error_of([&] { game.play(parse_move("b")); }), "piece b is already on b1");
    CHECK_CONTAINS(error_of([&] { game.play(parse_move("a1")); }), "no piece in hand");
    CHECK(to_string(game.position()) == ".b../..../..../....");
    CHECK_THROWS_AS(static_cast<void>(Position().give(Piece(16))), InputError);
    CHECK_THROWS_AS(static_cast<void>(Position().with(Square(16), Piece(0))), InputError);
}

TEST_CASE("values are ordered from the quickest loss to the quickest win") {
    CHECK(Value{Outcome::loss, 1} < Value{Outcome::loss, 3});
    CHECK(Value{Outcome::loss, 15} < Value{});
    CHECK(Value{} < Value{Outcome::win, 15});
    CHECK(Value{Outcome::win, 3} < Value{Outcome::win, 1});
}
