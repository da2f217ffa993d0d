#include "cli/bench/rival.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/control.hpp"
#include "cli/process/ending.hpp"
#include "cli/process/process.hpp"
#include "cli/terminal/terminal.hpp"
#include "game/value_rows.hpp"
#include "game/words.hpp"

namespace quarto::cli::bench {
namespace {

/// Fills the answers in from the program's rows. Their first three cells count, however spaced.
class RowReader {
public:
    RowReader(const Rival& rival, std::vector<Answer>& answers) : rival_(rival) {
        for (Answer& answer : answers) open_.emplace(to_string(answer.position), &answer);
    }

    [[nodiscard]] std::size_t awaited() const { return open_.size(); }

    /// Returns false for a blank row or a header.
    bool read(std::string_view row) {
        const std::string lower = lower_case(row);
        auto cells = split(lower, white_space);
        if (cells.empty() || cells[0] == "position") return false;
        cells.resize(3);
        const auto asked = open_.find(cells[0]);
        if (asked == open_.end())
            refuse("it does not begin with a position that awaits an answer", row, first_open());
        Answer& answer = *asked->second;
        open_.erase(asked);
        if (cells[1] != "unknown") answer.theirs = read_value(cells[1], cells[2], row, answer);
        return true;
    }

private:
    [[nodiscard]] Value read_value(std::string_view word, std::string_view distance,
                                   std::string_view row, const Answer& answer) const {
        if (word == "draw") return {};
        if (word != "win" && word != "loss")
            refuse("its outcome is not win, draw, loss or unknown", row, answer);
        const Outcome outcome = word == "win" ? Outcome::win : Outcome::loss;
        if (rival_.weak) return {outcome, {}};
        const auto number = number_from<int>(distance);
        if (!number && !rival_.inexact)
            refuse("it gives no distance; --weak checks outcomes only", row, answer);
        return {outcome, number};
    }

    [[nodiscard]] const Answer& first_open() const {
        return *std::ranges::min_element(open_, {}, [](const auto& entry) {
                    return entry.second;
                })->second;
    }

    [[noreturn]] void refuse(std::string_view why, std::string_view row,
                             const Answer& expected) const {
        throw ResourceError(
            fmt::format("a row from {} cannot be read: {}\n  printed:  {}\n  expected: {}",
                        quote(rival_.command), why, quote(row, "\t"),
                        quote(value_cells(expected.position, expected.ours), "\t")));
    }

    const Rival& rival_;
    std::multimap<std::string, Answer*, std::less<>> open_;
};

/// The status of a program that should be about to end; 0 if it lingers, and has to be killed.
int status_at_end(Process& program) {
    const auto deadline = deadline_in(2);
    const int status = program.finish(deadline);
    if (interrupted()) throw ProcessError(ProcessError::Kind::interrupted, "was interrupted");
    return Process::Clock::now() < deadline ? status : 0;
}

/// Reads the rows, and sets all of the run but its processor time.
void listen_to(Process& program, const Rival& rival, Rival::Watch watch, const Control& clock,
               RowReader& reader, RivalRun& run) {
    const auto deadline =
        rival.max_seconds ? deadline_in(*rival.max_seconds) : Process::Clock::time_point::max();
    ProgressLine progress;
    std::optional<std::string> row;
    while (reader.awaited() > 0) {
        row = program.read_line(deadline);
        if (program.output_has_ended()) break;
        if (reader.read(row.value())) run.times.wall = clock.seconds();
        if (progress.due())
            progress.show(fmt::format("{} answers to go. Ctrl-C stops.", reader.awaited()));
    }
    if (reader.awaited() == 0 && watch == Rival::Watch::answers) return;

    const double ended = clock.seconds();
    const bool has_open_row = reader.awaited() > 0 && row;
    const int status = status_at_end(program);
    // A row with no end is whole, unless the program died while it wrote.
    if (has_open_row && !was_killed(status)) reader.read(*row);
    if (was_killed(status) || (status != 0 && reader.awaited() > 0)) run.crash = status;
    run.times.wall = ended;
}

}  // namespace

std::size_t RivalRun::count(bool (Answer::*is_such)() const) const {
    return static_cast<std::size_t>(std::ranges::count_if(answers, is_such));
}

std::vector<Answer> own_answers(std::span<const Position> positions,
                                std::span<const Value> values) {
    std::vector<Answer> answers;
    answers.reserve(positions.size());
    for (std::size_t i = 0; i < positions.size(); ++i) answers.push_back({positions[i], values[i]});
    return answers;
}

RivalRun Rival::ask(std::vector<Answer> answers, Watch watch) const {
    std::string input;
    for (Answer& answer : answers) {
        input += to_string(answer.position) + '\n';
        answer.theirs.reset();
    }
    RivalRun run{.answers = std::move(answers), .times = {}};
    RowReader reader(*this, run.answers);
    const double cpu_before = childrens_cpu_seconds();
    const Control clock;
    try {
        Process program(command, quiet ? Process::Errors::kept : Process::Errors::shown);
        program.send(input);
        program.end_input();
        listen_to(program, *this, watch, clock, reader, run);
    } catch (const ProcessError& error) {
        if (error.kind() != ProcessError::Kind::late)
            throw ResourceError(fmt::format("{} {}", quote(command), error.what()));
        run.late = true;
        run.silence = clock.seconds() - run.times.wall;
        run.times.wall += run.silence;
    }
    run.times.cpu = childrens_cpu_seconds() - cpu_before;  // known only once it has ended
    return run;
}

std::optional<std::string> Rival::shortfall(const RivalRun& run, std::string_view about) const {
    const auto missing = std::ranges::find_if(run.answers, &Answer::is_missing);
    if (missing == run.answers.end() && !run.crash) return std::nullopt;
    std::string text = fmt::format("{} gave {} of {} answers {}", quote(command),
                                   with_commas(run.answers.size() - run.count(&Answer::is_missing)),
                                   with_commas(run.answers.size()), about);
    if (run.late) return text + " within the time limit";
    // A program that is killed loses what it has not flushed, so the gap tells nothing.
    if (!run.crash || !was_killed(*run.crash))
        text += ", and none for " + to_string(missing->position);
    return run.crash ? fmt::format("{}; it {}", text, describe_ending(*run.crash)) : text;
}

void Rival::require_all(const RivalRun& run, std::string_view about) const {
    const auto text = shortfall(run, about);
    if (text && run.late) throw OutOfTime(*text);
    if (text) throw ResourceError(*text);
}

}  // namespace quarto::cli::bench
