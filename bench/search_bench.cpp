// The search from its parts to whole solves, all without tables.
#include <benchmark/benchmark.h>

#include <thread>

#include "game/random.hpp"
#include "quarto/notation.hpp"
#include "quarto/solver.hpp"
#include "search/searcher.hpp"

namespace quarto {
namespace {

using benchmark::Counter;
using benchmark::State;

const std::vector<std::int64_t> layouts{0, 1, 2};

/// The first argument of most benchmarks is a layout, and the second a number of pieces.
Rules rules_of(State& state) {
    const Rules rules(static_cast<Layout>(state.range(0)));
    state.SetLabel(to_string(rules.layout()));
    return rules;
}

std::vector<Position> positions(const Rules& rules, std::int64_t pieces, std::size_t count) {
    Random random(1);
    std::vector<Position> result;
    while (result.size() < count) {
        result.push_back(
            random_position(rules, static_cast<int>(pieces), result.size() % 2 == 1, random));
    }
    return result;
}

void report(State& state, std::uint64_t nodes, std::size_t positions_each_time) {
    state.counters["nodes"] = Counter(static_cast<double>(nodes), Counter::kAvgIterations);
    state.counters["nodes/s"] = Counter(static_cast<double>(nodes), Counter::kIsRate);
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(positions_each_time));
}

void canonicalise(State& state) {
    const Rules rules = rules_of(state);
    const Symmetries symmetries(rules);
    const auto boards = positions(rules, state.range(1), 4096);
    std::size_t next = 0;
    for ([[maybe_unused]] const auto turn : state) {
        const Position& board = boards[next++ % boards.size()];
        benchmark::DoNotOptimize(symmetries.canonical_board(board.cells(), board.occupied()));
    }
}
BENCHMARK(canonicalise)->ArgsProduct({layouts, {4, 6}})->ArgNames({"rules", "pieces"});

/// As a program that uses the library would call it.
void canonical_in_a_loop(State& state) {
    const Rules rules = rules_of(state);
    const auto boards = positions(rules, 6, 4096);
    std::size_t next = 0;
    for ([[maybe_unused]] const auto turn : state)
        benchmark::DoNotOptimize(canonical(rules, boards[next++ % boards.size()]));
}
BENCHMARK(canonical_in_a_loop)->ArgsProduct({layouts})->ArgName("rules");

/// The lowest levels of the search, where most nodes are, without the facade above them.
void node(State& state) {
    const Rules rules = rules_of(state);
    const search::SearchKernel* kernel =
        search::kernels.at(static_cast<std::size_t>(state.range(2))).find();
    if (kernel == nullptr) return state.SkipWithError("this kernel cannot run here");
    const search::Geometry geometry(rules);
    const Symmetries symmetries(rules);
    search::TranspositionTable table(0);
    const search::Context context{*kernel, geometry, symmetries, search::fitted_ordering(rules),
                                  table,   false};
    auto boards = positions(rules, state.range(1), 4096);
    std::erase_if(boards, [](const Position& board) { return board.hand().has_value(); });
    const Query query;
    Control control(query);
    search::Task task(control);
    for ([[maybe_unused]] const auto turn : state) {
        for (const Position& board : boards) {
            for (const Score target : {0, 1})
                benchmark::DoNotOptimize(kernel->prove(context, task, board, target));
        }
    }
    report(state, task.statistics.nodes(), boards.size());
}
BENCHMARK(node)
    ->ArgsProduct({layouts, {8}, benchmark::CreateDenseRange(0, search::kernels.size() - 1, 1)})
    ->ArgNames({"rules", "pieces", "kernel"});

void table_probe_and_store(State& state) {
    search::TranspositionTable table(static_cast<std::size_t>(state.range(0)) << 20);
    Random random(1);
    for ([[maybe_unused]] const auto turn : state) {
        const auto bits = static_cast<std::uint32_t>(random.next());
        const search::Key key({SquareSet(bits & 0xffff), {bits >> 16 & 255, bits >> 24, 0, 0}});
        if (!table.find(key)) table.store(key, 10, {0, 0});
    }
}
BENCHMARK(table_probe_and_store)->Arg(1)->Arg(32)->Arg(512)->ArgName("MB");

/// With a new solver each time, so that nothing is remembered.
void solve_all(State& state, const Rules& rules, const std::vector<Position>& all,
               std::int64_t threads) {
    std::uint64_t nodes = 0;
    for ([[maybe_unused]] const auto turn : state) {
        const Solver solver(rules,
                            {.threads = static_cast<unsigned>(threads), .use_tables = false});
        for (const Position& position : all) nodes += solver.evaluate(position).statistics.nodes();
    }
    report(state, nodes, all.size());
}

void phase(State& state) {
    const Rules rules = rules_of(state);
    const std::size_t count = std::size_t{16} << (3 * (state.range(1) - 4) / 2);
    solve_all(state, rules, positions(rules, state.range(1), count), 1);
}
BENCHMARK(phase)
    ->ArgsProduct({layouts, {4, 5, 6, 8, 10}})
    ->ArgNames({"rules", "pieces"})
    ->Unit(benchmark::kMillisecond);

/// Threads share a single position.
void empty_board(State& state) { solve_all(state, rules_of(state), {Position()}, state.range(1)); }
BENCHMARK(empty_board)
    ->ArgsProduct({layouts,
                   benchmark::CreateRange(1, std::max(1U, std::thread::hardware_concurrency()), 2)})
    ->ArgNames({"rules", "threads"})
    ->UseRealTime()
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace quarto
