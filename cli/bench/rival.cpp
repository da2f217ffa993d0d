#include "cli/bench/rival.hpp"

#include <fmt/format.h>

#include <map>

#include "base/control.hpp"
#include "base/text.hpp"
#include "cli/match/process.hpp"
#include "game/notation.hpp"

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

/// No more than one row for each position, and without a header.
std::vector<std::string> read_answers(Process& program, std::size_t positions) {
    std::vector<std::string> rows;
    while (rows.size() < positions) {
        auto row = program.read_line();
        if (!row) break;
        if (rows.empty() && Answer(*row).position == Answer(batch_header).position) continue;
        rows.push_back(std::move(*row));
    }
    return rows;
}

}  // namespace

Marks mark_program(const std::string& command, const SuitePhase& phase,
                   const std::vector<Value>& values, Marking marking) {
    std::string input;
    std::multimap<std::string, std::size_t> open;
    for (const Position& position : phase.positions) {
        input += open.emplace(to_string(position), open.size())->first + '\n';
    }
    const Control clock;
    Process program(command);
    program.send(input);
    program.end_input();
    const std::vector<std::string> rows = read_answers(program, values.size());
    Marks marks{.seconds = clock.seconds()};

    for (const std::string& row : rows) {
        const Answer given(row);
        const auto asked = open.extract(given.position);
        if (!asked) {
            throw ResourceError(fmt::format(
                "{} printed {}, which does not begin with a position that awaits an answer",
                quote(command), quote(row)));
        }
        const Value& value = values[asked.mapped()];
        const Answer right(batch_row(phase.positions[asked.mapped()], value));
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
    if (!open.empty() && !marking.inexact) {
        throw ResourceError(fmt::format("{} stopped after {} of {} answers", quote(command),
                                        rows.size(), values.size()));
    }
    return marks;
}

}  // namespace quarto::cli
