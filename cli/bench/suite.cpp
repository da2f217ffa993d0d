#include "cli/bench/suite.hpp"

#include <fmt/core.h>
#include <oneapi/tbb/parallel_for.h>

#include "cli/process.hpp"
#include "cli/rows.hpp"
#include "cli/terminal.hpp"
#include "game/random.hpp"
#include "notation/text.hpp"
#include "quarto/notation.hpp"

namespace quarto::cli {
namespace {

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

SuitePhase make_phase(const Rules& rules, int fewest, int most, std::uint64_t count) {
    SuitePhase phase{fewest == most ? std::to_string(most) : fmt::format("{}-{}", fewest, most),
                     {}};
    Random random(static_cast<std::uint64_t>(fewest));
    for (int i = 0; phase.positions.size() < count; ++i) {
        const int pieces = fewest + i / 2 % (most - fewest + 1);
        // By way of text, as another solver gets it, where a lapsed line would be a win.
        const Position position =
            parse_position(to_string(random_position(rules, pieces, i % 2 == 1, random)));
        if (!can_call(rules, position)) phase.positions.push_back(position);
    }
    return phase;
}

/// The first three fields, however they are spaced.
std::vector<std::string_view> fields_of(std::string_view row) {
    auto fields = split(row, " \t\r\n");
    fields.resize(3);
    return fields;
}

}  // namespace

std::vector<SuitePhase> make_suite(const Rules& rules, std::uint64_t percent) {
    const auto scaled = [&](std::uint64_t count) { return (count * percent + 99) / 100; };
    return {make_phase(rules, 4, 4, scaled(60)), make_phase(rules, 5, 5, scaled(400)),
            make_phase(rules, 6, 6, scaled(2000)), make_phase(rules, 7, 8, scaled(10'000)),
            make_phase(rules, 9, 10, scaled(20'000))};
}

std::optional<PhaseRun> run_phase(const Rules& rules, const Settings& settings,
                                  const SuitePhase& phase) {
    const Solver solver(rules, settings);
    const Query query{.cancel = &catch_interrupts()};
    std::vector<Result> results(phase.positions.size());
    const auto start = Clock::now();
    const auto solve = [&](std::size_t i) {
        results[i] = solver.evaluate(phase.positions[i], query);
    };
    if (solver.threads() == 1) {
        for (std::size_t i = 0; i < results.size(); ++i) solve(i);  // in order, for the signature
    } else {
        solver.with_threads([&] { tbb::parallel_for(std::size_t{0}, results.size(), solve); });
    }
    PhaseRun run{.values = {}, .seconds = seconds_since(start)};
    for (const Result& result : results) {
        if (!result.value) return std::nullopt;
        run.values.push_back(*result.value);
        run.nodes += result.statistics.nodes();
    }
    return run;
}

double time_program(const std::string& command, const SuitePhase& phase,
                    const std::vector<Value>& values) {
    std::string input;
    for (const Position& position : phase.positions) input += to_string(position) + '\n';
    const auto start = Clock::now();
    Process program(command);
    program.send(input);
    program.end_input();
    std::vector<std::string> rows;
    while (rows.size() < values.size()) {
        auto row = program.read_line();
        if (!row) break;
        if (!rows.empty() || fields_of(*row) != fields_of(batch_header))
            rows.push_back(std::move(*row));
    }
    const double seconds = seconds_since(start);

    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (fields_of(rows[i]) == fields_of(batch_row(phase.positions[i], values[i]))) continue;
        throw ResourceError(fmt::format("{} is wrong: {} is {}, but it printed {}", quote(command),
                                        to_string(phase.positions[i]), to_string(values[i]),
                                        quote(rows[i])));
    }
    if (rows.size() < values.size()) {
        throw ResourceError(fmt::format("{} stopped after {} of {} answers", quote(command),
                                        rows.size(), values.size()));
    }
    return seconds;
}

}  // namespace quarto::cli
