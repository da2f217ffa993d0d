// What bot authors wait for: a call through the C interface, and training data.
#include <benchmark/benchmark.h>

#include "core/ask.hpp"
#include "quarto/quarto.h"
#include "research/sample.hpp"

namespace quarto {
namespace {

void c_call_on_a_late_position(benchmark::State& state) {
    quarto_solver* solver = nullptr;
    if (quarto_solver_new(nullptr, nullptr, 0, 0, &solver) != QUARTO_OK) {
        return state.SkipWithError(quarto_last_error());
    }
    quarto_result result;
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(quarto_solve(solver, "fe95/34.a/.b2./.17c:6", nullptr, &result));
    }
    quarto_solver_free(solver);
}
BENCHMARK(c_call_on_a_late_position)->Unit(benchmark::kMicrosecond);

/// The target is a million positions a minute, which is 17,000 items a second.
void sample_from_eight_pieces(benchmark::State& state) {
    const Solver solver;
    SampleRequest request{.fewest_pieces = 8, .count = 100'000};
    for ([[maybe_unused]] const auto iteration : state) {
        ++request.seed;
        const std::vector<Position> positions = sample_positions(solver, request);
        Control control;
        ask_many(solver, positions, {}, control, [](std::size_t, const Result&) {});
    }
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(request.count));
}
BENCHMARK(sample_from_eight_pieces)->Unit(benchmark::kMillisecond)->UseRealTime();

/// Positions with 8 to 12 pieces, from games of the strength with this number against itself.
void sample_from_games(benchmark::State& state) {
    const Solver solver;
    const Strength strength = all_strengths.at(static_cast<std::size_t>(state.range(0)));
    SampleRequest request{
        .fewest_pieces = 8, .most_pieces = 12, .count = 500, .players = {{strength, strength}}};
    for ([[maybe_unused]] const auto iteration : state) {
        ++request.seed;
        benchmark::DoNotOptimize(sample_positions(solver, request));
    }
    state.SetLabel(to_string(strength));
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(request.count));
}
BENCHMARK(sample_from_games)->DenseRange(0, 4)->Unit(benchmark::kMillisecond)->UseRealTime();

}  // namespace
}  // namespace quarto
