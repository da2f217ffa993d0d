// `puzzle`, with every verdict and hint held against the solver.
#include <algorithm>
#include <nlohmann/json.hpp>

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
    const std::string right = puzzle["solutions"][0];
    const std::string wrong =
        to_string(Solver()
                      .evaluate_moves(parse_position(puzzle["position"].get<std::string>()))
                      .moves.back()
                      .move);
    arguments.pop_back();
    const std::string out = run(arguments, "zz\n" + wrong + "\nhint\n" + right + "\nskip\n").out;
    for (const std::string& part :
         std::vector<std::string>{"win in 3 placements", "Not possible", "No: " + wrong,
                                  "Consider:", "Right.\nSolution:  " + right, "Puzzle 2 of 2",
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
