#include "cli/bench/suite.hpp"

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "cli/options/position_input.hpp"
#include "cli/terminal/line_reader.hpp"
#include "cli/terminal/terminal.hpp"
#include "core/ask.hpp"
#include "game/random.hpp"
#include "game/words.hpp"
#include "quarto/notation.hpp"
#include "readers/batch_rows.hpp"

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

Position suite_position(const BatchRow& row, const InputOptions& options) {
    const Reading read = read_row(row, options);
    if (is_lapsed(read.game.rules(), read.game.position())) {
        throw InputError(
            "the position has a lapsed line, which another solver would take for a win");
    }
    return read.game.position();
}

}  // namespace

std::vector<SuitePhase> make_suite(const Rules& rules, std::uint64_t percent) {
    const auto scaled = [&](std::uint64_t count) { return (count * percent + 99) / 100; };
    return {make_phase(rules, 4, 4, scaled(60)), make_phase(rules, 5, 5, scaled(400)),
            make_phase(rules, 6, 6, scaled(2000)), make_phase(rules, 7, 8, scaled(10'000)),
            make_phase(rules, 9, 10, scaled(20'000))};
}

Position late_position(const Rules& rules) { return make_phase(rules, 9, 10, 1).positions.front(); }

std::vector<SuitePhase> read_suite(const std::string& path, const Rules& rules,
                                   InputOptions options) {
    options.rules = {rules, rules.traits()};
    options.rules_are_fixed = true;
    std::vector<BatchRow> rows;
    RowFinder finder(options.meanings);
    for (LineReader input(path); input.wait();) finder.add(input.take().value(), rows);
    if (const auto complaint = finder.finish(rows)) throw InputError(*complaint);
    if (rows.empty()) throw InputError(quote(path) + " holds no positions");

    std::map<int, std::vector<Position>> by_pieces;
    for (const BatchRow& row : rows) {
        try {
            const Position position = suite_position(row, options);
            by_pieces[position.placed()].push_back(position);
        } catch (const InputError& error) {
            refuse_at(fmt::format("{}, line {}", quote(path), row.line_number), error);
        }
    }
    std::vector<SuitePhase> suite;
    suite.reserve(by_pieces.size());
    for (auto& [pieces, positions] : by_pieces)
        suite.push_back({std::to_string(pieces), std::move(positions)});
    return suite;
}

std::optional<PhaseRun> run_phase(const Rules& rules, const Settings& settings,
                                  const SuitePhase& phase, bool weak) {
    const Solver solver(rules, settings);
    Control control({.cancel = &catch_interrupts()});
    std::vector<Value> values(phase.positions.size());
    std::atomic<std::uint64_t> nodes = 0;
    const auto take = [&](std::size_t i, const Result& result) {
        values[i] = *result.value;
        nodes += result.statistics.nodes();
    };
    if (!ask_many(solver, phase.positions, {.weak = weak}, control, take)) return std::nullopt;
    return PhaseRun{std::move(values), nodes, control.seconds()};
}

}  // namespace quarto::cli
