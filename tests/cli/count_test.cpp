#include "tests/support/check.hpp"
#include "tests/support/program.hpp"

using namespace quarto::test;

TEST_CASE("count --pieces prints the disjoint counts") {
    CHECK_CONTAINS(run({"count", "--pieces", "2", "--hand", "--json"}).out,
                   R"("pieces":2,"hand":true,"classes":148,"complete":0,"immediate":0,"win":0,)"
                   R"("draw":148,"loss":0,"values":[{"outcome":"draw","distance":null,)"
                   R"("classes":148,"example":")");
    CHECK_CONTAINS(run({"count", "--pieces", "0", "--rules", "torus"}).out, "loss 13");
    CHECK_CONTAINS(run({"count", "--pieces", "6", "--hand", "--no-values"}).out, "37,917,498");
}

TEST_CASE("count --estimate prints counts of its samples, with intervals") {
    CHECK_CONTAINS(run({"count", "--pieces=2", "--hand", "--estimate=100", "--json"}).out,
                   R"("pieces":2,"hand":true,"samples":100,"seed":0,"complete":0,"immediate":0,)"
                   R"("win":0,"draw":100,"loss":0,"intervals":{"complete":[0.0,0.03699)");
    CHECK_CONTAINS(run({"count", "--pieces=2", "--estimate=100"}).out,
                   "100   100.00%  96.30% to 100.00%");
    const auto late = [](const char* seed, const char* threads) {
        return run({"count", "--pieces=12", "--estimate=5000", seed, threads}).out.substr(0, 300);
    };
    CHECK(late("--seed=1", "--threads=1") == late("--seed=1", "--threads=3"));
    CHECK(late("--seed=1", "--threads=1") != late("--seed=2", "--threads=1"));
    // It needs no classes, and so takes lines with any number of symmetries.
    CHECK(run({"count", "--pieces=12", "--estimate=10", "--lines=corners"}).status == 0);
    const Run stopped =
        run({"count", "--pieces=16", "--estimate=1000000000000", "--time-limit=0.01"});
    CHECK(stopped.status == 3);
    CHECK(stopped.out.empty());
}

TEST_CASE("count shows examples") {
    CHECK_CONTAINS(run({"count", "--pieces=0", "--rules=torus"}).out, " 1   ..../..../..../....\n");
    const Run drawn = run({"count", "--drawn-boards", "--traits=top"});
    const std::string board = drawn.out.substr(drawn.out.find("One of them: ") + 13, 19);
    CHECK_CONTAINS(run({board, "--traits=top"}).out, "The board is full: the game is a draw.");
}

TEST_CASE("count answers its other questions") {
    CHECK_CONTAINS(run({"count", "--drawn-boards", "--json"}).out,
                   R"("drawn_boards":414298141056)");
    CHECK(run({"count", "--perft", "3"}).out == "3840\n");
    CHECK(run({"count", "--perft", "2", "start", "--moves", "0"}).out == "240\n");
    CHECK(run({"count", "--perft", "1", "0123/..../..../...."}).out == "0\n");
    CHECK(run({"count", "--perft", "1", "0123/..../..../....", "--lapsed"}).out == "12\n");
    CHECK_CONTAINS(run({"count", "--earliest-loss", "--traits=top", "--rules=torus", "--json"}).out,
                   R"("earliest":{"half_move":7,)");
}

TEST_CASE("a count that is cut short prints no number") {
    for (const std::string question : {"--pieces=8", "--perft=32", "--earliest-loss"}) {
        const Run result = run({"count", question, "--no-table", "--time-limit=0.01"});
        CHECK(result.status == 3);
        CHECK(result.out.empty());
    }
}

TEST_CASE("under other lines a count is right, or refused") {
    // Two squares share a row or a column, or do not; two pieces agree on the trait, or do not.
    CHECK_CONTAINS(
        run({"count", "--pieces=2", "--lines=rows,columns", "--traits=top", "--json"}).out,
        R"("classes":4,"complete":0,"immediate":0,)");
    const Run refused = run({"count", "--pieces=2", "--lines=corners"});
    CHECK(refused.status == 2);
    CHECK_CONTAINS(refused.err, "symmetries");
    CHECK(run({"count", "--drawn-boards", "--lines=corners", "--time-limit=0.01"}).status == 3);
}

TEST_CASE("count refuses bad usage") {
    const auto error = [](std::vector<std::string> words) {
        words.insert(words.begin(), "count");
        const Run result = run(words);
        CHECK(result.status == 2);
        return result.err;
    };
    CHECK_CONTAINS(error({}), "count takes --pieces N");
    CHECK_CONTAINS(error({"--pieces=2", "--drawn-boards"}), "does not take --drawn-boards");
    CHECK_CONTAINS(error({"--pieces=2", "start"}), "start");
    CHECK_CONTAINS(error({"--pieces=9"}), "--no-values");
    CHECK_CONTAINS(error({"--pieces=16", "--hand", "--no-values"}), "--pieces");
    CHECK_CONTAINS(error({"--estimate=5"}), "needs --pieces");
    CHECK_CONTAINS(error({"--pieces=9", "--estimate=0"}), "--estimate");
    CHECK_CONTAINS(error({"--pieces=9", "--estimate=5", "--no-values"}),
                   "does not take --no-values");
    CHECK_CONTAINS(error({"--pieces=2", "--seed=5"}), "does not take --seed");
    CHECK_CONTAINS(error({"--perft=-1"}), "--perft");
}

TEST_CASE("a range of pieces gives a row for each number") {
    CHECK_CONTAINS(
        run({"count", "--pieces", "3-4"}).out,
        "pieces       classes    complete   immediate         win        draw        loss\n"
        "     3           454           0           0           0         454           0\n"
        "     4        10,374          28           0           0      10,288          58\n");
    for (const std::vector<std::string>& options :
         {std::vector<std::string>{"--hand"}, {"--no-values"}, {"--estimate", "50"}}) {
        const auto as_json = [&](const std::string& pieces) {
            std::vector<std::string> arguments{"count", "--json", "--pieces", pieces};
            arguments.insert(arguments.end(), options.begin(), options.end());
            return run(arguments).out;
        };
        CHECK_CONTAINS(as_json("2"), "\"pieces\":2");
        CHECK(as_json("1-3") == as_json("1") + as_json("2") + as_json("3"));
    }
    const auto too_far = run({"count", "--pieces", "0-9"});
    CHECK(too_far.status == 2);
    CHECK(too_far.out.empty());
}
