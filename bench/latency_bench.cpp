// How long a user waits: the whole program, once for every position of some random games.
#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <string>
#include <vector>

#include "game/random.hpp"
#include "quarto/notation.hpp"

namespace quarto {
namespace {

constexpr int random_games = 25;
constexpr double most_megabytes = 100;

/// Random placements, and random gifts that are safe for as long as there is one.
std::vector<Position> positions_of_random_games(const Rules& rules) {
    std::vector<Position> positions;
    Random random(1);
    for (int game = 0; game < random_games; ++game) {
        for (Position position; !position.is_full() && !can_call(rules, position);) {
            positions.push_back(position);
            const PieceSet safe = safe_gifts(rules, position);
            position = position.hand()
                           ? position.place(random.pick(position.empty_squares()))
                           : position.give(random.pick(safe.empty() ? position.pool() : safe));
        }
    }
    return positions;
}

struct Cost {
    double milliseconds;
    double megabytes;
};

/// Empty if the program failed.
std::optional<Cost> run_program(std::vector<std::string> words) {
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);

    const auto start = std::chrono::steady_clock::now();
    pid_t child = 0;
    int status = -1;
    rusage usage{};
    std::array<char*, 1> no_environment{};
    if (posix_spawn(&child, argv[0], &actions, nullptr, argv.data(), no_environment.data()) == 0) {
        wait4(child, &status, 0, &usage);
    }
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
    posix_spawn_file_actions_destroy(&actions);
    if (status != 0) return std::nullopt;
    return Cost{took.count(), static_cast<double>(usage.ru_maxrss) / 1024};
}

void latency(benchmark::State& state, const Rules& rules, const char* command, double target_ms) {
    const std::vector<Position> positions = positions_of_random_games(rules);
    std::vector<double> times;
    double megabytes = 0;
    for ([[maybe_unused]] auto pass : state) {
        for (const Position& position : positions) {
            const auto cost =
                run_program({QUARTO_PROGRAM, command, to_string(position), "--rules",
                             to_string(rules.layout()), "--traits", to_string(rules.traits())});
            if (!cost) return state.SkipWithError("the program failed; has it been built?");
            times.push_back(cost->milliseconds);
            megabytes = std::max(megabytes, cost->megabytes);
        }
    }
    std::ranges::sort(times);
    const double p99 = times[times.size() * 99 / 100];
    state.counters = {{"positions", static_cast<double>(times.size())},
                      {"p50_ms", times[times.size() / 2]},
                      {"p99_ms", p99},
                      {"max_ms", times.back()},
                      {"peak_mb", megabytes}};
    state.SetLabel(p99 <= target_ms && megabytes < most_megabytes ? "on target" : "OVER TARGET");
}

[[maybe_unused]] const bool registered = [] {
    for (const auto& [command, target_ms] : {std::pair("solve", 50.0), {"analyze", 200.0}}) {
        for (const Layout layout : {Layout::standard, Layout::squares, Layout::torus}) {
            for (unsigned traits = 4; traits > 0; --traits) {
                const std::string name = std::string("latency/") + command + '/' +
                                         to_string(layout) + '/' + std::to_string(traits);
                const Rules rules(layout, TraitSet((1U << traits) - 1));
                benchmark::RegisterBenchmark(name.c_str(), latency, rules, command, target_ms)
                    ->Iterations(1)
                    ->UseRealTime()
                    ->Unit(benchmark::kSecond);
            }
        }
    }
    return true;
}();

}  // namespace
}  // namespace quarto
