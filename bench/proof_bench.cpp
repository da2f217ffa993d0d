// The proof of each empty board: its size, the time to write it, and what checking it costs.
#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>

#include "base/control.hpp"
#include "quarto/names.hpp"

namespace quarto {
namespace {

/// Runs a shell command, and counts its seconds and megabytes under a name. False if it failed.
bool measure(benchmark::State& state, const std::string& name, const std::string& command) {
    const Control clock;
    const pid_t child = fork();
    if (child == 0) _exit(execl("/bin/sh", "sh", "-c", command.c_str(), nullptr));
    int status = -1;
    rusage usage{};
    if (child > 0) wait4(child, &status, 0, &usage);
    state.counters[name + "_s"] = clock.seconds();
    state.counters[name + "_cpu_s"] = static_cast<double>(usage.ru_utime.tv_sec) +
                                      1e-6 * static_cast<double>(usage.ru_utime.tv_usec);
    state.counters[name + "_peak_mb"] = static_cast<double>(usage.ru_maxrss) / 1024;
    return status == 0;
}

/// The targets are those for the standard game.
void empty_board_proof(benchmark::State& state, const std::string& options) {
    const auto folder = std::filesystem::path(QUARTO_PROGRAM).parent_path();
    const std::string proof = folder / "benchmark.proof";
    const auto command = [&](const std::string& words) {
        return fmt::format("'{}'/{} '{}' >/dev/null", folder.string(), words, proof);
    };
    for ([[maybe_unused]] auto pass : state) {
        if (!measure(state, "prove", command("quarto-solver prove start " + options + " --out")) ||
            !measure(state, "check", command("quarto-check"))) {
            return state.SkipWithError("the proof was not written, or not accepted");
        }
    }
    auto& counted = state.counters;
    counted["size_mb"] = static_cast<double>(std::filesystem::file_size(proof)) / 1e6;
    std::filesystem::remove(proof);
    const bool on_target = counted["size_mb"] <= 64 && counted["prove_s"] <= 60 &&
                           counted["check_s"] <= 300 && counted["check_peak_mb"] < 1000;
    state.SetLabel(on_target ? "on target" : "OVER TARGET");
}

void register_proof(const std::string& name, const std::string& options) {
    auto* added =
        benchmark::RegisterBenchmark(("proof/" + name).c_str(), empty_board_proof, options);
    added->Iterations(1)->Unit(benchmark::kSecond)->UseRealTime();
}

[[maybe_unused]] const bool proofs_registered = [] {
    for (const char* rules : {"standard", "squares", "torus"}) {
        for (const unsigned traits : {15U, 7U, 3U, 1U}) {
            register_proof(
                fmt::format("{}/{}", rules, TraitSet(traits).size()),
                fmt::format("--rules {} --traits {}", rules, to_string(TraitSet(traits))));
        }
    }
    std::string lines = "--lines squares";
    for (const char* more : {"large-blocks", "diamonds", "corners,tilted"}) {
        register_proof(std::string("lines/") + more, lines.append(",").append(more));
    }
    return true;
}();

}  // namespace
}  // namespace quarto
