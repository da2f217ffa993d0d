#include "cli/bench/rival.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/control.hpp"
#include "cli/match/process.hpp"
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

}  // namespace

std::vector<Answer> own_answers(std::span<const Position> positions,
                                std::span<const Value> values) {
    std::vector<Answer> answers;
    answers.reserve(positions.size());
    for (std::size_t i = 0; i < positions.size(); ++i) answers.push_back({positions[i], values[i]});
    return answers;
}

RivalRun Rival::ask(std::vector<Answer> answers) const {
    std::string input;
    for (const Answer& answer : answers) input += to_string(answer.position) + '\n';
    RivalRun run{.answers = std::move(answers), .times = {}};
    RowReader reader(*this, run.answers);
    ProgressLine progress;
    const double cpu_before = childrens_cpu_seconds();
    {
        const Control clock;
        const auto deadline =
            max_seconds ? deadline_in(*max_seconds) : Process::Clock::time_point::max();
        Process program(command);
        program.send(input);
        program.end_input();
        try {
            while (reader.awaited() > 0 && !run.late) {
                const auto row = program.read_line(deadline);
                if (!row) break;
                run.late = !reader.read(*row) && Process::Clock::now() >= deadline;
                if (progress.due())
                    progress.show(fmt::format("{} answers to go. Ctrl-C stops.", reader.awaited()));
            }
        } catch (const ProcessError& error) {
            if (error.kind() != ProcessError::Kind::late)
                throw ResourceError(fmt::format("{} {}", quote(command), error.what()));
            run.late = true;
        }
        run.times.wall = clock.seconds();
    }
    run.times.cpu = childrens_cpu_seconds() - cpu_before;  // known only once it has ended
    return run;
}

void Rival::require_all(const RivalRun& run, std::string_view about) const {
    const auto is_missing = [](const Answer& answer) { return !answer.theirs; };
    const auto missing = std::ranges::find_if(run.answers, is_missing);
    if (missing == run.answers.end()) return;
    const auto given = std::ranges::count_if(run.answers, std::not_fn(is_missing));
    const std::string gave = fmt::format("{} gave {} of {} answers {}", quote(command),
                                         with_commas(static_cast<std::uint64_t>(given)),
                                         with_commas(run.answers.size()), about);
    if (run.late) throw OutOfTime(gave + " within the time limit");
    throw ResourceError(fmt::format("{}, and none for {}", gave, to_string(missing->position)));
}

}  // namespace quarto::cli::bench
