#include "cli/bench/rival.hpp"

#include <fmt/format.h>

#include <map>

#include "base/control.hpp"
#include "base/text.hpp"
#include "cli/match/process.hpp"
#include "game/value_rows.hpp"
#include "game/words.hpp"

namespace quarto::cli {
namespace {

/// The first three fields of a row, however they are spaced.
struct Answer {
    explicit Answer(std::string_view row) {
        auto fields = split(row, white_space);
        fields.resize(3);
        position = fields[0];
        outcome = fields[1];
        distance = fields[2];
    }

    std::string position, outcome, distance;
};

struct RivalRun {
    std::vector<std::string> rows;  ///< no more than one for each position, and no header
    double seconds = 0;
    bool late = false;
};

RivalRun run_program(const std::string& command, std::span<const Position> positions,
                     std::optional<double> max_seconds) {
    std::string input;
    for (const Position& position : positions) input += to_string(position) + '\n';
    const Control clock;
    const auto deadline =
        max_seconds ? deadline_in(*max_seconds) : Process::Clock::time_point::max();
    Process program(command);
    program.send(input);
    program.end_input();
    RivalRun answers;
    try {
        while (answers.rows.size() < positions.size()) {
            auto row = program.read_line(deadline);
            if (!row) break;
            const bool is_header = Answer(*row).position == Answer(value_header).position;
            if (!answers.rows.empty() || !is_header) answers.rows.push_back(std::move(*row));
        }
    } catch (const ProcessError& error) {
        if (error.kind() != ProcessError::Kind::late)
            throw ResourceError(fmt::format("{} {}", quote(command), error.what()));
        answers.late = true;
    }
    answers.seconds = clock.seconds();
    return answers;
}

}  // namespace

double startup_seconds(const std::string& command, const Rules& rules, Marking marking) {
    const std::array position{late_position(rules)};
    const auto run = [&] { return run_program(command, position, marking.max_seconds).seconds; };
    return std::min({run(), run(), run()});
}

Marks mark_program(const std::string& command, const SuitePhase& phase,
                   const std::vector<Value>& values, Marking marking) {
    std::multimap<std::string, std::size_t> open;
    for (const Position& position : phase.positions) open.emplace(to_string(position), open.size());
    const auto [rows, seconds, late] = run_program(command, phase.positions, marking.max_seconds);
    Marks marks{.seconds = seconds};

    for (const std::string& row : rows) {
        const Answer given(row);
        const auto asked = open.extract(given.position);
        if (!asked) {
            throw ResourceError(fmt::format(
                "{} printed {}, which does not begin with a position that awaits an answer",
                quote(command), quote(row)));
        }
        const Value& value = values[asked.mapped()];
        const Answer right(value_cells(phase.positions[asked.mapped()], value));
        if (given.outcome == right.outcome && (marking.weak || given.distance == right.distance)) {
            ++marks.right;
        } else if (!marking.inexact) {
            throw ResourceError(fmt::format(
                "{} is wrong: {} is {}, but it printed {}; {}", quote(command), right.position,
                to_string(value), quote(row),
                given.outcome == right.outcome ? "--weak checks outcomes only"
                                               : "--score counts wrong answers and goes on"));
        } else if (given.outcome != "unknown") {
            ++marks.wrong;
        }
    }
    if (late && !marking.inexact) {
        throw OutOfTime(fmt::format("{} gave {} of {} answers with {} pieces within the time limit",
                                    quote(command), rows.size(), values.size(), phase.pieces));
    }
    if (!open.empty() && !marking.inexact) {
        throw ResourceError(fmt::format("{} stopped after {} of {} answers", quote(command),
                                        rows.size(), values.size()));
    }
    return marks;
}

}  // namespace quarto::cli
