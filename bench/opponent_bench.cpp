// How long the perfect opponent keeps a player waiting, on one thread, and how often it wins.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>

#include "play/opponent.hpp"
#include "play/turn.hpp"
#include "quarto/notation.hpp"

namespace quarto {
namespace {

void perfect_turn_with_four_pieces(benchmark::State& state) {
    const Position position = parse_position(".f../.ae./..../.1..:3");
    Random random(0);
    for ([[maybe_unused]] const auto iteration : state) {
        const Solver solver({}, {.threads = 1});
        Control control;
        benchmark::DoNotOptimize(choose_turn(solver, position, Strength::perfect, random, control));
    }
}
BENCHMARK(perfect_turn_with_four_pieces)->Unit(benchmark::kMillisecond);

/// Whole games, with the sides alternating. The target is 99% of its turns within 150 ms.
void perfect_games(benchmark::State& state, const Rules& rules, Strength other) {
    const Solver solver(rules, {.threads = 1});
    const Solver others_solver(rules, {.threads = 1});
    std::vector<double> milliseconds;  // of processor time
    std::uint64_t games = 0;
    int wins = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const Player perfect = games % 2 == 0 ? Player::first : Player::second;
        Random random(games++);
        Game game(solver.rules());
        while (!game.is_over()) {
            const bool ours = player_to_act(game.position()) == perfect;
            Control control;
            const std::clock_t start = std::clock();
            const ChosenTurn choice =
                choose_turn(ours ? solver : others_solver, game.position(),
                            ours ? Strength::perfect : other, random, control);
            if (ours)
                milliseconds.push_back(1e3 * static_cast<double>(std::clock() - start) /
                                       CLOCKS_PER_SEC);
            play_turn(game, to_string(choice));
        }
        if (game.result() != GameResult::draw && player_to_act(game.position()) == perfect) ++wins;
    }
    std::ranges::sort(milliseconds);
    state.counters["median_ms"] = milliseconds[milliseconds.size() / 2];
    state.counters["p99_ms"] = milliseconds[milliseconds.size() * 99 / 100];
    state.counters["longest_ms"] = milliseconds.back();
    state.counters["wins"] = wins;
}
BENCHMARK_CAPTURE(perfect_games, strong, Rules(Layout::standard), Strength::strong)
    ->Iterations(200);
BENCHMARK_CAPTURE(perfect_games, casual, Rules(Layout::standard), Strength::casual)
    ->Iterations(200);
BENCHMARK_CAPTURE(perfect_games, squares, Rules(Layout::squares), Strength::strong)
    ->Iterations(100);
BENCHMARK_CAPTURE(perfect_games, torus, Rules(Layout::torus), Strength::strong)->Iterations(100);
BENCHMARK_CAPTURE(perfect_games, lines23, parse_lines("squares,large-blocks"), Strength::strong)
    ->Iterations(100);
BENCHMARK_CAPTURE(perfect_games, lines27, parse_lines("squares,large-blocks,diamonds"),
                  Strength::strong)
    ->Iterations(100);
BENCHMARK_CAPTURE(perfect_games, lines30,
                  parse_lines("squares,large-blocks,diamonds,corners,tilted"), Strength::strong)
    ->Iterations(100);

}  // namespace
}  // namespace quarto
