// The end of a game under manual calls.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "tests/support/check.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reading.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

/// Its last placement completes a line.
const std::string to_full_board =
    "1 d4 8 d2 d a3 4 d1 c b1 2 b4 b a4 a c1 e d3 6 b2 7 a2 0 c3 5 c2 f c4 9 b3 3 a1 ";

nlohmann::json review_of(const std::string& ending) {
    return nlohmann::json::parse(
        run({"review", "--json"}, "# calls: manual\n" + to_full_board + ending).out);
}

}  // namespace

TEST_CASE("on a full board each player calls or passes, in a record and in its review") {
    for (const auto& [ending, result] :
         std::vector<std::pair<std::string, std::string>>{{"", "unfinished"},
                                                          {"quarto", "first"},
                                                          {"pass", "unfinished"},
                                                          {"pass quarto", "second"},
                                                          {"pass pass", "draw"}}) {
        INFO(std::string(ending));
        const Game game = game_of(fmt::format("# calls: manual\n{}{}", to_full_board, ending));
        CHECK(to_string(game.result()) == result);
        CHECK(game_of(write_record(game)).states() == game.states());
        const auto review = review_of(ending);
        CHECK(review["result"] == result);
        CHECK(run({"review", "--json"}, review.dump()).out ==
              run({"review", "--json"}, write_record(game)).out);
    }
    const auto moves = review_of("pass pass")["moves"];
    CHECK(moves[32].dump() ==
          R"({"best":["quarto"],"best_value":{"distance":0,"outcome":"win"},"distance":0,)"
          R"("explanation":"You passed. Column a already had four dark pieces, so calling Quarto )"
          R"(would have won. With best play the game was then lost.",)"
          R"("move":"pass","outcome":"loss","pattern":null,"player":"first","verdict":"blunder"})");
    CHECK(moves[33]["player"] == "second");
    CHECK(moves[33]["outcome"] == "draw");
    CHECK(moves[33]["verdict"] == "blunder");
}

TEST_CASE("a pass needs a full board and manual calls, and the game must go on") {
    for (const std::string& record :
         {to_full_board + "pass", std::string("# calls: manual\n0 a1 pass")})
        CHECK_CONTAINS(error_of([&] { game_of(record); }),
                       "only on a full board, under manual calls");
    for (const char* ending : {"quarto pass", "pass pass pass", "pass pass quarto"})
        CHECK_CONTAINS(
            error_of([&] { game_of(fmt::format("# calls: manual\n{}{}", to_full_board, ending)); }),
            "the game is over");
}

TEST_CASE("with no line to call, a pass is the best move of a drawn game") {
    const std::string drawn = "# calls: manual\n# start: 0123/4567/89ab/cdef\n# lapsed: yes\n";
    const auto review = nlohmann::json::parse(run({"review", "--json"}, drawn + "pass pass").out);
    CHECK(review["result"] == "draw");
    CHECK(review["summary"]["second"]["best"] == 1);
}

TEST_CASE("play takes a pass, and the solver calls what it misses") {
    const auto played = [](const char* who, const char* typed) {
        const char* first = who == std::string("human") ? "--first=1" : "--first=me";
        return run({"play", "--calls=manual", "--moves", to_full_board, "--opponent", who, first},
                   typed)
            .out;
    };
    CHECK_CONTAINS(played("human", "quarto\n"), "Player 1 won:");
    CHECK_CONTAINS(played("human", "pass\nquarto\n"), "Player 2 won by calling a missed line");
    CHECK_CONTAINS(played("human", "pass\npass\n"),
                   "Both players have passed: the game is a draw.");
    CHECK_CONTAINS(played("human", "pass quarto\n"), "a turn ends with the pass");
    CHECK_CONTAINS(played("solver", "pass\n"), "The solver won by calling a missed line");
    CHECK_CONTAINS(played("solver", "pass\nundo\nquarto\n"), "You won:");
}
