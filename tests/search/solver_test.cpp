// Lines, settings and limits of the solver.
#include "quarto/solver.hpp"

#include <algorithm>
#include <thread>

#include "tests/support/check.hpp"
#include "tests/support/games.hpp"
#include "tests/support/kernels.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

/// Replays a line, and returns how it ends for the player who began it.
Value replay(const Rules& rules, const Position& start, const std::vector<Move>& line) {
    Game game(rules, start);
    for (const Move move : line) {
        REQUIRE(game.result() == GameResult::unfinished);
        REQUIRE(std::ranges::count(legal_moves(rules, game.position()), move) == 1);
        game.play(move);
    }
    REQUIRE(game.result() != GameResult::unfinished);
    if (game.result() == GameResult::draw) return {};
    const bool won =
        (game.result() == GameResult::first) == (player_to_act(start) == Player::first);
    return {won ? Outcome::win : Outcome::loss, game.position().placed() - start.placed()};
}

}  // namespace

TEST_CASE("every line replays to its stated end") {
    Random random(3);
    for (const Rules& rules : twelve_games()) {
        const Solver solver(rules);
        for (int i = 0; i < 44; ++i) {
            const Position position = random_position(rules, 6 + i / 4, i % 2 == 0, random);
            INFO(to_string(position));
            const Result result = solver.analyze(position);
            CHECK(replay(rules, position, result.line) == result.value.value());
            CHECK(std::ranges::is_sorted(result.moves, std::greater(), &MoveValue::value));
            if (!result.moves.empty()) {
                CHECK(result.moves.front().move == result.best().value());
                CHECK(result.moves.front().value.value() == result.value.value());
            }

            const Result weak = solver.analyze(position, {.weak = true});
            CHECK(weak.value.value() == Value{result.value->outcome, std::nullopt});
            CHECK(replay(rules, position, weak.line).outcome == result.value->outcome);
            if (!weak.moves.empty()) CHECK(weak.moves.front().move == weak.best().value());
        }
    }
}

TEST_CASE("value and line do not depend on the settings") {
    Random random(4);
    for (const Layout layout : {Layout::standard, Layout::squares, Layout::torus}) {
        const Rules rules(layout);
        const Solver reference(rules, {.threads = 1, .use_tables = false});
        for (const Settings& settings : {Settings{.threads = 8, .hash_mb = 1, .use_tables = false},
                                         Settings{.threads = 2, .kernel = Kernel::portable}}) {
            const Solver solver(rules, settings);
            for (int i = 0; i < 6; ++i) {
                const Position position = random_position(rules, 4 + i / 2, i % 2 == 0, random);
                const Result expected = reference.solve(position);
                const Result result = solver.solve(position);
                CHECK(result.value.value() == expected.value.value());
                CHECK(to_string(result.line) == to_string(expected.line));
            }
        }
    }
}

TEST_CASE("the kernels visit the same nodes") {
    Random random(5);
    for (const Rules& rules : twelve_games()) {
        std::vector<Solver> solvers;
        for (const Kernel kernel : kernels_here()) {
            solvers.emplace_back(rules,
                                 Settings{.threads = 1, .kernel = kernel, .use_tables = false});
        }
        for (int i = 0; i < 8; ++i) {
            const Position position = random_position(rules, 5 + i / 2, i % 2 == 0, random);
            const auto boards = solvers.front().evaluate(position).statistics.boards;
            for (const Solver& other : std::span(solvers).subspan(1)) {
                CHECK(other.evaluate(position).statistics.boards == boards);
            }
        }
    }
}

TEST_CASE("by search alone the empty torus is lost in 13") {
    for (const unsigned threads : {1U, 8U}) {
        const Solver solver(Rules(Layout::torus),
                            {.threads = threads, .hash_mb = 8, .use_tables = false});
        CHECK(solver.evaluate({}).value.value() == Value{Outcome::loss, 13});
    }
}

TEST_CASE("a complete line is a win at distance 0 unless it has lapsed") {
    const Solver solver;
    for (const char* text : {"0123/45../a..f/.c..", "0123/45../a..f/.c..:9"}) {
        const Result result = solver.analyze(parse_position(text));
        CHECK(result.value.value() == Value{Outcome::win, 0});
        CHECK(to_string(result.line) == "quarto");
        CHECK(result.moves.size() == 1);
        CHECK(solver.evaluate(parse_position(text).lapsed()).value.value().distance != 0);
    }
}

TEST_CASE("a stopped search gives true bounds, and leaves nothing false behind") {
    Random random(6);
    const Rules rules(Layout::squares);
    const Solver reference(rules, {.threads = 1, .use_tables = false});
    int stopped = 0;
    for (const unsigned threads : {1U, 4U}) {
        const Solver solver(rules, {.threads = threads, .use_tables = false});
        for (int i = 0; i < 4; ++i) {
            const Position position = random_position(rules, 4, i % 2 == 0, random);
            const Value value = reference.evaluate(position).value.value();
            for (const std::uint64_t nodes : {1U, 40'000U, 80'000U}) {
                const Result result = solver.evaluate(position, {.max_nodes = nodes});
                CHECK(result.stopped == !result.value);
                CHECK(result.bounds.lower <= value);
                CHECK(result.bounds.upper >= value);
                stopped += result.stopped ? 1 : 0;
            }
            CHECK(solver.evaluate(position).value.value() == value);
        }
    }
    CHECK(stopped >= 8);
}

TEST_CASE("a search reports progress and can be cancelled") {
    std::atomic<bool> cancel = false;
    std::uint64_t reported = 0;
    const auto on_progress = [&](const Progress& progress) {
        reported = progress.nodes;
        cancel = true;
    };
    const Result result = Solver({}, {.use_tables = false})
                              .solve({}, {.cancel = &cancel, .on_progress = on_progress});
    CHECK(result.stopped);
    CHECK(!result.value);
    CHECK(result.line.empty());
    CHECK(reported > 0);
    CHECK(reported <= result.statistics.nodes());
}

TEST_CASE("one solver serves several threads at once") {
    Random random(7);
    const Rules rules(Layout::torus);
    std::vector<Position> positions(40);
    for (Position& position : positions) position = random_position(rules, 4, true, random);
    const Solver solver(rules, {.threads = 2, .use_tables = false});
    std::array<std::vector<Value>, 4> answers;
    {
        std::vector<std::jthread> threads;
        threads.reserve(answers.size());
        for (auto& values : answers) {
            threads.emplace_back([&] {
                for (const Position& p : positions)
                    values.push_back(solver.evaluate(p).value.value());
            });
        }
    }
    const Solver reference(rules, {.threads = 1, .use_tables = false});
    for (std::size_t i = 0; i < positions.size(); ++i) {
        for (const auto& values : answers) {
            CHECK(values.at(i) == reference.evaluate(positions[i]).value.value());
        }
    }
}
