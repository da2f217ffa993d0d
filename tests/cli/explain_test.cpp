// analyze's reasons, and review, through the real program.
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/program.hpp"

using namespace quarto;
using namespace quarto::test;
using nlohmann::json;

namespace {

const std::string won_game = "0 a1 1 b1 2 c1 3 d1";

/// The output as one line, after a check that it fits 80 columns.
std::string text_of(const std::vector<std::string>& arguments) {
    const Run done = run(arguments);
    REQUIRE_MESSAGE(done.status == 0, done.err);
    for (const std::string& row : lines_of(done.out)) CHECK_MESSAGE(row.size() <= 80, row);
    std::string text;
    for (const auto word : split(done.out, " \n")) text.append(word).append(" ");
    return text;
}

json review(const std::string& moves) {
    return json::parse(run({"review", "--rules", "torus", "--json", "--moves", moves}).out);
}

}  // namespace

TEST_CASE("analyze puts values beside the gifts and says why some lose at once") {
    const std::string text = text_of({"analyze", "0.../2.7b/..d./.4.."});
    CHECK_CONTAINS(text, "3 dark tall round solid loss 1");
    CHECK_CONTAINS(text,
                   "row 2 holds three tall pieces: giving 3, 6, a, e or f loses at once, on b2");
}

TEST_CASE("analyze puts values on the squares and says where the piece wins") {
    const std::string text = text_of({"analyze", "0.../2.7b/..d./.4..:3"});
    CHECK_CONTAINS(text, "2 | 2 light tall | win 1 * | 7 dark tall |");
    CHECK_CONTAINS(text, "row 2 holds three tall pieces: the piece in hand wins on b2");
}

TEST_CASE("--why shows the safe gifts, and a short win in full") {
    const std::string position = ".dcb/6e79/.03./.2f.:4";
    const std::string text = text_of({"analyze", position, "--why"});
    CHECK_CONTAINS(text, "(now) 2 of 4: 1 5 you 4 on d4 5 2 of 4: 1 5 opponent 5 on a1 1 3 of 3");
    CHECK_CONTAINS(text, "- After a1 giving 1 or a: you place on a4 and give 8.");
    CHECK(!contains(text_of({"--moves", "0 a1 1 b1 2 a2 3 c1 c", "--why"}), "strategy"));

    const json why = json::parse(run({position, "--why", "--json"}).out)["why"];
    CHECK(why["safe"] == json{"1", "5"});
    CHECK(why["turns"][3] == json::parse(R"({"player": "opponent", "piece": "8", "square": "a3",
                                             "safe": [], "left": 1, "gift": "a", "win": null})"));
    CHECK(why["strategy"]["branches"][0]["replies"] ==
          json::parse(R"([{"squares": ["a1"], "gifts": ["1", "a"]}])"));
}

TEST_CASE("--why names the tactic, and a drawn opening has none") {
    const std::string fork = ".8.5/.61f/.b2e/c970";
    CHECK_CONTAINS(text_of({"analyze", fork, "--why"}), "You win by a fork.");
    CHECK(json::parse(run({fork, "--why", "--json"}).out)["why"]["pattern"] == "fork");
    const std::string opening = "01../..../..../....:2";
    CHECK(run({"analyze", opening, "--why"}).out ==
          run({"analyze", opening}).out + "\nNo tactic wins here: with best play it is a draw.\n");
    CHECK(json::parse(run({opening, "--why", "--json"}).out)["why"].at("pattern").is_null());
}

TEST_CASE("a review has its lesson first, on a board with the story's placements numbered") {
    const std::string text = text_of({"review", "9d../1e6b/2..7/f.5.:a", "--moves", "d4 4"});
    CHECK_CONTAINS(text, "loss. Lesson, poisoned block: move 12, in 9d../1e6b/2..7/f.5.:a");
    CHECK_CONTAINS(text, "1 | dark short | dark short |3. dark tall |2. light short |");
    CHECK_CONTAINS(text, "Placing on c1 and giving any solid piece would have kept the draw.");
}

TEST_CASE("a lesson's board has the traits that its text names, and says which line is void") {
    CHECK_CONTAINS(text_of({"review", ".af7/96../4308/.c..:d", "--moves", "d2 1"}),
                   "1 |3. dark short");
    CHECK_CONTAINS(text_of({"review", ".2.8/3a.7/.bd4/.ef.", "--lapsed", "--moves", "6 a4"}),
                   "Column b is void");
}

TEST_CASE("a review leaves out the rows in which all moves were equal") {
    const std::string text = text_of({"review", "--moves", won_game});
    CHECK_CONTAINS(text, "verdict best 4 second give 3");
}

TEST_CASE("--traps ranks the best moves") {
    const std::string position = ".b5./3..1/2.e./.f8.";
    CHECK_CONTAINS(text_of({"analyze", position, "--traps"}), "d 92% 33 of 36 4 89% 32 of 36");
    json traps = json::parse(run({"analyze", position, "--traps", "--json"}).out)["traps"];
    REQUIRE(traps.size() == 4);
    CHECK(json::parse(run({"batch", "--traps", "--json"}, position).out)["traps"] == traps);
    CHECK(traps[0]["losing_replies"].size() == 33);
    traps[0].erase("losing_replies");
    CHECK(traps[0] == json{{"move", "d"},
                           {"gift", nullptr},
                           {"losing", 33},
                           {"replies", 36},
                           {"share", 33.0 / 36}});
    CHECK(run({"analyze", "start", "--traps", "--no-table", "--time-limit", "0.02"}).status == 3);
}

TEST_CASE("--traps lists the losing replies, by square") {
    const std::string position = ".dcb/6e79/.03./.2f.:4";
    CHECK_CONTAINS(text_of({"analyze", position, "--traps"}), "d4, then give 5 a1:18a a4:1");
    const json row = json::parse(run({"batch", "--traps", "--json"}, position).out);
    CHECK(row["traps"][0]["losing_replies"] == json{"a1:1", "a1:8", "a1:a", "a4:1"});
    CHECK(!row.contains("moves"));
    CHECK(run({"batch", "--traps"}, position).status == 2);

    const Run late =
        run({"batch", "--traps", "--json", "--no-table", "--time-limit=0.02"}, "start");
    CHECK(late.status == 3);
    CHECK(!json::parse(late.out).contains("traps"));
}

TEST_CASE("moves that end the game are answered with its result") {
    CHECK_CONTAINS(text_of({"--moves", won_game}),
                   "The first player has won: row 1 holds four round solid pieces.");
    CHECK_CONTAINS(text_of({"analyze", "--moves", won_game + " 4 quarto"}),
                   "The second player has won by calling a missed line");
    CHECK(json::parse(run({"--json", "--moves", won_game + " 4 quarto"}).out)["result"] ==
          "second");
}

TEST_CASE("--svg saves the drawing") {
    const Scratch scratch;
    CHECK(run({"--moves", won_game, "--svg", scratch.path("board.svg")}).status == 0);
    CHECK_CONTAINS(read_file(scratch.path("board.svg")), "</svg>");
    CHECK(run({"--moves", won_game, "--svg", scratch.path("no/board.svg")}).status == 1);
}

TEST_CASE("review follows the calling rule") {
    CHECK(review(won_game)["result"] == "first");
    CHECK(review(won_game + " 4 quarto")["result"] == "second");
    const json lapsed = review(won_game + " 4 a2");
    CHECK(lapsed["result"] == "unfinished");
    CHECK(lapsed["moves"][8]["verdict"] == "blunder");
    CHECK(lapsed["moves"][9]["best"] == json{"quarto"});
    const Run early = run({"review", "--moves", "0 a1 quarto"});
    CHECK(early.status == 2);
    CHECK_CONTAINS(early.err, "move 2: there is no line to call");
}

TEST_CASE("review's JSON has the documented fields") {
    const json found = review(won_game);
    REQUIRE(found["moves"].size() == 8);
    CHECK(
        found["moves"][6] ==
        json::parse(
            R"({"move":"3","player":"second","outcome":"loss","distance":1,
        "best":["e"],"best_value":{"outcome":"draw","distance":null},"verdict":"blunder","pattern":null,
        "explanation":"You gave a round piece. Row 1 already had three round pieces, so it could )"
            R"(win at once on d1. After placing on c1, giving the light tall square hollow piece would )"
            R"(have kept the draw."})"));
    CHECK(found["lesson"] ==
          json{{"move", 7}, {"pattern", nullptr}, {"text", found["moves"][6]["explanation"]}});
    CHECK(review("0 a1")["lesson"].is_null());
    CHECK(found["moves"][3]["verdict"] == "inaccuracy");
    CHECK(found["turning_point"] == 7);
    CHECK(found["summary"]["second"] == json{{"best", 2}, {"inaccuracy", 0}, {"blunder", 2}});
}

TEST_CASE("review reads a file and explains the turning point") {
    const Scratch scratch;
    const std::string path = scratch.write("game.txt", "# rules: torus\n" + won_game);
    const std::string text = text_of({"review", path});
    CHECK_CONTAINS(text, "4 second give 3 loss 1 blunder draw: e");
    CHECK_CONTAINS(text, "Lesson: move 4");
    CHECK_CONTAINS(text, "Row 1 already had three round pieces, so it could win at once on d1.");
    CHECK_CONTAINS(text, "Second: 2 best moves, 0 inaccuracies, 2 blunders");
    CHECK(run({"review"}, read_file(path)).out == run({"review", path}).out);
    CHECK_CONTAINS(run({"review", path, "--rules", "squares"}).err,
                   "the record says 'rules: torus'");
    CHECK(run({"review", scratch.path("none.txt")}).status == 1);
    CHECK_CONTAINS(run({"review"}, std::string(2'000'000, '\n')).err, "longer than 1048576");
}

TEST_CASE("a review that runs out of time says what it does not know") {
    const Run done = run({"review", "--moves", "0", "--no-table", "--time-limit", "0.01"});
    CHECK(done.status == 3);
    CHECK_CONTAINS(done.out, "1 unknown");
}

TEST_CASE("review --why adds the reasons of analyze --why at each blunder") {
    const std::vector<std::string> game{"--rules=torus", "--moves=0 a1 1 b1 2 c1 3 d1"};
    const auto reviewed = json::parse(run({"review", "--why", "--json", game[0], game[1]}).out);
    for (std::size_t at = 0; at < 8; ++at) {
        const json move = reviewed["moves"][at];
        REQUIRE(move.contains("why") == (move["verdict"] == "blunder"));
        if (!move.contains("why")) continue;
        CHECK(move["why"] == json::parse(run({"analyze", "--why", "--json", "--at",
                                              std::to_string(at), game[0], game[1]})
                                             .out)["why"]);
    }
    CHECK_CONTAINS(run({"review", "--why", game[0], game[1]}).out, "the safe gifts");
}

TEST_CASE("solve and analyze take a file, and the position after so many of its moves") {
    const Scratch scratch;
    const std::string record = "# rules: torus\n0 a1 1 b1\n2 c1 3 d1\n";
    const std::string file = scratch.write("game.txt", record);
    CHECK(run({"analyze", file, "--at", "5"})
              .out.starts_with("01../..../..../....:2  (torus rules)"));
    CHECK(
        run({"solve", "--at", "0"}, record).out.starts_with("..../..../..../....  (torus rules)"));
    CHECK_CONTAINS(run({"solve", file}).out, "The first player has won");
    CHECK_CONTAINS(run({"solve", file, "--at", "9"}).err, "0 to 8");
    CHECK_CONTAINS(run({"solve", file + ".txt"}).err, "there is no file");
    CHECK(run({"solve", scratch.write("board", ". b 5 .\n3 . . 1\n2 . e .\n. f 8 .")})
              .out.starts_with(".b5./3..1/2.e./.f8."));
}

TEST_CASE("where no reply loses, a sentence says so") {
    CHECK_CONTAINS(run({"analyze", "start", "--traps"}).out, "Traps: none.");
}

TEST_CASE("a drawing marks a void line") {
    const Scratch scratch;
    const std::string file = scratch.write("board.svg", "");
    run({"solve", "0123/4.../.f../....", "--lapsed", "--svg", file});
    CHECK_CONTAINS(read_file(file), R"(class="void")");
}
