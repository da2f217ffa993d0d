#include "cli/bench/suite.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/match/process.hpp"
#include "cli/terminal/terminal.hpp"
#include "core/ask.hpp"
#include "game/notation.hpp"
#include "game/random.hpp"
#include "quarto/notation.hpp"

namespace quarto::cli {
namespace {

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
    Control control({.cancel = &catch_interrupts()});
    std::vector<Value> values(phase.positions.size());
    std::atomic<std::uint64_t> nodes = 0;
    const auto take = [&](std::size_t i, const Result& result) {
        values[i] = *result.value;
        nodes += result.statistics.nodes();
    };
    if (!ask_many(solver, phase.positions, {}, control, take)) return std::nullopt;
    return PhaseRun{std::move(values), nodes, control.seconds()};
}

double time_program(const std::string& command, const SuitePhase& phase,
                    const std::vector<Value>& values) {
    std::string input;
    for (const Position& position : phase.positions) input += to_string(position) + '\n';
    const Control clock;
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
    const double seconds = clock.seconds();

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
