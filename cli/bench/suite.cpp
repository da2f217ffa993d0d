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

namespace quarto::cli::bench {
namespace {

struct PhasePlan {
    Range pieces;
    std::uint64_t count;
};

constexpr std::array<PhasePlan, 7> plans{{{{13, 14}, 1000},
                                          {{11, 12}, 1000},
                                          {{9, 10}, 20'000},
                                          {{7, 8}, 10'000},
                                          {{6, 6}, 2000},
                                          {{5, 5}, 400},
                                          {{4, 4}, 60}}};

/// None where hardly a board of so many pieces is without a line, as late on the torus.
std::vector<Position> draw_positions(const Rules& rules, Range range, std::uint64_t count) {
    constexpr int most_misses = 200;
    std::vector<Position> positions;
    Random random(static_cast<std::uint64_t>(range.least));
    for (int i = 0, misses = 0; positions.size() < count; ++i) {
        const int pieces = range.least + i / 2 % (range.most - range.least + 1);
        const Position position = as_sent(random_position(rules, pieces, i % 2 == 1, random));
        misses = can_call(rules, position) ? misses + 1 : 0;
        if (misses == 0) positions.push_back(position);
        if (misses == most_misses) return {};
    }
    return positions;
}

Position suite_position(const BatchRow& row, BatchRowReader& reader) {
    const RowReading read = reader.read(row);
    if (is_lapsed(read.rules, read.position)) {
        refuse_on(row.line,
                  "the position has a lapsed line, which another solver would take for a win");
    }
    return read.position;
}

}  // namespace

std::string Phase::name() const {
    return pieces.least == pieces.most ? std::to_string(pieces.most)
                                       : fmt::format("{}-{}", pieces.least, pieces.most);
}

Position as_sent(const Position& position) { return parse_position(to_string(position)); }

std::vector<Position> open_children(const Rules& rules, const Position& position) {
    std::vector<Position> children;
    for (const Move move : legal_moves(rules, position)) {
        const Position child = position.after(move);
        if (!child.is_full() && !can_call(rules, child)) children.push_back(child);
    }
    return children;
}

Suite make_suite(const Rules& rules, std::uint64_t percent) {
    Suite suite;
    for (const auto& [pieces, count] : plans) {
        auto positions = draw_positions(rules, pieces, (count * percent + 99) / 100);
        if (!positions.empty()) suite.push_back({std::move(positions), pieces, true});
    }
    return suite;
}

Suite read_suite(const std::string& path, const Rules& rules, InputOptions options) {
    options.rules = {rules, rules.traits()};
    options.rules_are_fixed = true;
    RowBundle rows;
    RowFinder finder(options);
    for (LineReader input(path); input.wait();) finder.add(input.take().value(), rows);
    finder.finish(rows);
    if (finder.refusal()) refuse_at(quote(path), *finder.refusal());
    if (rows.empty()) throw InputError(quote(path) + " holds no positions");

    std::map<int, std::vector<Position>, std::greater<>> by_pieces;
    BatchRowReader reader(options);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        try {
            const Position position = suite_position(rows.at(i), reader);
            by_pieces[position.placed()].push_back(position);
        } catch (const InputError& error) {
            refuse_at(quote(path), error);
        }
    }
    Suite suite;
    for (auto& [pieces, positions] : by_pieces)
        suite.push_back({std::move(positions), {pieces, pieces}});
    return suite;
}

Suite part_of(Suite suite, Range pieces) {
    const Range whole{suite.back().pieces.least, suite.front().pieces.most};
    for (Phase& phase : suite) {
        std::erase_if(phase.positions, [&](const Position& position) {
            return !pieces.contains(position.placed());
        });
        phase.pieces = {std::max(phase.pieces.least, pieces.least),
                        std::min(phase.pieces.most, pieces.most)};
    }
    std::erase_if(suite, [](const Phase& phase) { return phase.positions.empty(); });
    if (suite.empty()) {
        throw InputError(
            fmt::format("--pieces leaves no position of the suite, which has {} to {} pieces",
                        whole.least, whole.most));
    }
    return suite;
}

Position late_position(const Rules& rules) {
    for (const PhasePlan& plan : plans) {
        const auto positions = draw_positions(rules, plan.pieces, 1);
        if (!positions.empty()) return positions.front();
    }
    return {};
}

OwnRun solve_all(const Rules& rules, const Settings& settings, std::span<const Position> positions,
                 bool weak) {
    const Solver solver(rules, settings);
    Control control({.cancel = &catch_interrupts()});
    std::vector<Value> values(positions.size());
    std::atomic<std::uint64_t> nodes = 0;
    const auto take = [&](std::size_t i, const Result& result) {
        values[i] = *result.value;
        nodes += result.statistics.nodes();
    };
    if (!ask_many(solver, positions, {.weak = weak}, control, take))
        throw ResourceError("the search was interrupted");
    return {std::move(values), nodes, control.seconds()};
}

}  // namespace quarto::cli::bench
