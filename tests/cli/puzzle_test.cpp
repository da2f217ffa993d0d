// `puzzle`, with every verdict and hint held against the solver.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "game/game.hpp"
#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/program.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

/// The first puzzle of a seed.
struct Posed {
    std::vector<std::string> arguments;
    Position position{};

    Posed(const std::string& goal, int seed)
        : arguments{"puzzle", goal, "--count=1", "--seed=" + std::to_string(seed)} {
        std::vector<std::string> printing = arguments;
        printing.emplace_back("--print");
        position = parse_position(trim(run(printing).out));
    }

    /// What it says to each row that is typed, on one row.
    [[nodiscard]] std::vector<std::string> replies(const std::string& typed) const {
        const std::string out =
            replaced(replaced(run(arguments, typed).out, "\n", " "), "Your move:", "\n");
        const std::vector<std::string> parts = lines_of(out);
        return {parts.begin() + 1, parts.end()};
    }
};

/// The half-moves of the player to act in the best variation, each on a row.
std::string own_moves(const Position& start) {
    std::string typed;
    Position position = start;
    for (const Move move : Solver().solve(start).line) {
        if (player_to_act(position) == player_to_act(start)) typed += to_string(move) + '\n';
        position = position.after(move);
    }
    return typed;
}

}  // namespace

TEST_CASE("printed puzzles are input for batch, and the same for a seed") {
    const std::vector<std::string> arguments{"puzzle", "--win",  "3", "--count",
                                             "6",      "--seed", "4", "--print"};
    const std::string puzzles = run(arguments).out;
    CHECK(puzzles == run(arguments).out);
    const auto rows = lines_of(run({"batch"}, puzzles).out);
    REQUIRE(rows.size() == 7);
    for (std::size_t i = 1; i < rows.size(); ++i) CHECK(rows[i].ends_with("\twin\t3"));
    CHECK(run({"puzzle", "--win", "3", "--draw"}).status == 2);
}

TEST_CASE("a puzzle is asked until it is solved") {
    std::vector<std::string> arguments{"puzzle", "--win",  "3", "--count",
                                       "2",      "--seed", "4", "--json"};
    const auto puzzle = nlohmann::json::parse(lines_of(run(arguments).out).front());
    const std::string right = own_moves(parse_position(puzzle["position"].get<std::string>()));
    const std::string wrong =
        to_string(Solver()
                      .evaluate_moves(parse_position(puzzle["position"].get<std::string>()))
                      .moves.back()
                      .move);
    arguments.pop_back();
    const std::string out = run(arguments, "zz\n" + wrong + "\nhint\n" + right + "skip\n").out;
    for (const std::string& part : std::vector<std::string>{
             "win in 3 placements", "Not possible", "No: " + wrong,
             "Consider:", "Right.\nThe solver places on", "Quarto: ", "Puzzle 2 of 2",
             "Solved 1 of 2, 0 at the first try"}) {
        CHECK_CONTAINS(out, part);
    }
}

TEST_CASE("a whole turn is right only if both its halves keep the value") {
    const Solver solver;
    for (int seed = 0; seed < 6; ++seed) {
        const Posed puzzle(seed % 2 == 0 ? "--win=3" : "--win=5", seed);
        const Result best = solver.solve(puzzle.position);
        const Move square = best.best().value();
        const Result gifts = solver.analyze(puzzle.position.after(square));
        for (const auto& [gift, value] : gifts.moves) {
            const std::string said =
                puzzle.replies(to_string(std::vector{square, gift}) + '\n').at(0);
            INFO(said);
            CHECK(contains(said, "Right.") == (value == gifts.value));
            CHECK(contains(said, "The square is right, but giving") == (value != gifts.value));
        }
    }
}

TEST_CASE("each wrong answer is refuted, and no hint offers it or a gift that loses at once") {
    const Solver solver;
    int only_draws = 0;
    for (int seed = 0; seed < 12; ++seed) {
        const Posed puzzle("--win=" + std::to_string(2 + seed % 4), seed);
        const Result result = solver.analyze(puzzle.position);
        std::string typed;
        std::vector<MoveValue> wrong = result.moves;
        std::erase_if(wrong, [&](const MoveValue& each) { return each.value == result.value; });
        for (const MoveValue& each : wrong) typed += to_string(each.move) + "\nhint\n";
        const std::vector<std::string> replies = puzzle.replies(typed);
        for (std::size_t i = 0; i < wrong.size(); ++i) {
            const auto& [move, value] = wrong[i];
            std::vector<Move> line = solver.solve(puzzle.position.after(move)).line;
            line.insert(line.begin(), move);
            CHECK_CONTAINS(std::string_view(replies.at(2 * i)),
                           value->distance == 1 ? "could win at once on" : to_string(line));
            only_draws += value->outcome == Outcome::draw ? 1 : 0;

            const std::string& hint = replies.at(2 * i + 1);
            const auto offered = split(std::string_view(hint).substr(hint.find("Consider:")), " ,");
            CHECK(std::ranges::count(offered, to_string(result.best().value())) == 1);
            for (std::size_t j = 0; j < wrong.size(); ++j) {
                if (j <= i || wrong[j].value->distance == 1)
                    CHECK(std::ranges::count(offered, to_string(wrong[j].move)) == 0);
            }
        }
    }
    CHECK(only_draws > 0);
}

TEST_CASE("a puzzle on a tactic is solved only at its end, and then names it") {
    for (const std::string name : {"poisoned block", "squeeze", "fork", "forced block"}) {
        const Posed puzzle("--pattern=" + replaced(name, " ", "-"), 1);
        std::string typed = own_moves(puzzle.position);
        const std::string whole = run(puzzle.arguments, typed).out;
        CHECK_CONTAINS(whole, "That was a " + name);
        CHECK_CONTAINS(whole, "Solved 1 of 1, 1 at the first try");
        typed.resize(typed.size() - 3);
        CHECK_CONTAINS(run(puzzle.arguments, typed).out, "Solved 0 of 0");
    }
}

TEST_CASE("a puzzle may ask to avoid a tactic, which takes a whole turn") {
    const Posed puzzle("--pattern=own-goal", 1);
    const std::string typed = own_moves(puzzle.position);
    CHECK_CONTAINS(run(puzzle.arguments, typed.substr(0, 3)).out, "Solved 0 of 0");
    const std::string out = run(puzzle.arguments, typed).out;
    for (const char* part : {"Avoid an own goal", "The danger was an own goal.", "Solved 1 of 1"})
        CHECK_CONTAINS(out, part);
    const std::string mix = run({"puzzle", "--pattern=fork", "--count=2", "--print"}).out;
    const auto rows = lines_of(run({"batch"}, mix).out);
    CHECK((rows.at(1).ends_with("\twin\t3") && contains(rows.at(2), "\tdraw")));
}

TEST_CASE("a puzzle that cannot be is refused with the cause") {
    CHECK_CONTAINS(run({"puzzle", "--pattern=pin"}).err, "choose own-goal, poisoned-block");
    CHECK_CONTAINS(run({"puzzle", "--pattern=fork", "--win=5"}).err, "a win in 3 placements");
    CHECK_CONTAINS(run({"puzzle", "--pattern=own-goal", "--win=3"}).err, "wins nothing");
    CHECK_CONTAINS(run({"puzzle", "--numbering=bga"}).err, "without a file does not take");
}

TEST_CASE("the puzzles of files are their blunders, each under its own rules") {
    const Scratch scratch;
    const std::string fork = "b.f./205c/.a8./1d7.:e";
    const std::string one = scratch.write("1.txt", "# first: Ann\n# start: " + fork + "\nd1 4");
    const std::string two = scratch.write("2.txt", "# rules: torus\n0 a1 1 b1 2 c1 3 d1");
    CHECK(run({"puzzle", two, one, one, "--print"}).out ==
          "position\trules\n012./..../..../....\ttorus\n" + fork +
              "\tstandard\n01../..../..../....:2\ttorus\n");
    const auto only =
        nlohmann::json::parse(run({"puzzle", two, one, "--pattern=fork", "--json"}).out);
    CHECK((only["position"] == fork && only["solutions"] == nlohmann::json{"d4"}));

    const std::string out = run({"puzzle", one}, "d1\n" + own_moves(parse_position(fork))).out;
    for (const char* part :
         {"keep the draw", "No: d1 loses", "In the game: Ann placed on d1", "Solved 1 of 1, 0"})
        CHECK_CONTAINS(out, part);
    CHECK_CONTAINS(run({"puzzle", one, "--pattern=squeeze"}).err, "no such mistake");
    CHECK(run({"puzzle", one, scratch.write("bad.txt", "b b1 b"), "--print"}).status == 2);
}
