#include "cli/bench/reproduce.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/control.hpp"
#include "cli/process/ending.hpp"
#include "game/words.hpp"

namespace quarto::cli::bench {
namespace {

using Rows = std::vector<Answer>;

Rows joined(std::span<const Answer> first, std::span<const Answer> second = {}) {
    Rows rows(first.begin(), first.end());
    rows.insert(rows.end(), second.begin(), second.end());
    return rows;
}

/// A few of the rows, in their order, that with `kept` after them still fail; all of them must.
/// Halving finds the last row that is needed, and then the one before it. A fault that needs many
/// rows, such as a full table, keeps all those that have not been looked at.
template <class Fails>
Rows fewest_rows(std::span<const Answer> rows, Rows kept, const Rival& rival, Fails fails) {
    constexpr std::size_t most_sought = 8;
    const Control clock;
    while (!rows.empty() && !fails(kept)) {
        if (kept.size() >= most_sought) return joined(rows, kept);
        for (std::size_t too_few = 0; too_few + 1 < rows.size();) {
            if (clock.seconds() > rival.max_seconds.value()) return joined(rows, kept);
            const std::size_t half = (too_few + rows.size()) / 2;
            if (fails(joined(rows.first(half), kept))) {
                rows = rows.first(half);
            } else {
                too_few = half;
            }
        }
        kept.insert(kept.begin(), rows.back());
        rows = rows.first(rows.size() - 1);
    }
    return kept;
}

/// The sentence leads to the rows.
Cause with_rows(std::string_view kind, std::string text, const Rows& rows) {
    constexpr std::size_t most_shown = 10;
    Cause cause{kind, std::move(text)};
    for (const Answer& row : rows) cause.rows.push_back(to_string(row.position));
    if (rows.size() > most_shown) {
        cause.text += fmt::format("\n{} rows, which --json lists.", rows.size());
    } else {
        for (const std::string& row : cause.rows) cause.text += '\n' + row;
    }
    return cause;
}

std::span<const Answer> from_first_missing(const RivalRun& run) {
    return {std::ranges::find_if(run.answers, &Answer::is_missing), run.answers.end()};
}

RivalRun ask_within(Rival rival, double seconds, std::span<const Answer> rows) {
    rival.max_seconds = seconds;
    return rival.ask(joined(rows));
}

/// The first row that takes far longer than those before it. Output may wait in a buffer, so that
/// need not be the first without an answer. The rows go in batches that grow while they are quick.
const Answer* first_stall(const Rival& rival, std::span<const Answer> rows, double brief) {
    constexpr int most_runs = 40;
    std::size_t size = 1;
    for (int runs = 0; runs < most_runs && !rows.empty(); ++runs) {
        size = std::min(size, rows.size());
        const RivalRun run = ask_within(rival, brief, rows.first(size));
        if (run.late) {
            for (rows = rows.first(size); rows.size() > 1;) {
                const auto half = rows.first(rows.size() / 2);
                rows = ask_within(rival, brief, half).late ? half : rows.subspan(half.size());
            }
            return rows.data();
        }
        rows = rows.subspan(size);
        if (run.times.wall < brief / 4) size *= 2;
    }
    return nullptr;
}

/// Whether most of a few others, from all over the run, are answered at once.
bool others_are_quick(const Rival& rival, const RivalRun& run, double brief) {
    constexpr std::size_t tried = 5;
    std::size_t quick = 0;
    for (std::size_t i = 1; i <= tried; ++i) {
        const Answer& other = run.answers[(run.answers.size() - 1) * i / tried];
        if (!ask_within(rival, brief, {&other, 1}).late) ++quick;
    }
    return 2 * quick > tried;
}

}  // namespace

Cause state_cause(const Rival& rival, std::span<const Answer> answers, std::size_t index) {
    const Answer& wrong = answers[index];
    const auto fails = [&](Rows rows) {
        return rival.ask(std::move(rows)).answers.back().is_wrong();
    };
    const auto earlier = answers.first(index);
    if (!fails(joined(earlier, {&wrong, 1}))) {
        return {"state",
                "It is right about a position when asked alone, and was wrong about it among the "
                "others. The rows before it did not bring the fault back, so look for chance, "
                "threads, or memory that is not initialised."};
    }
    return with_rows(
        "state",
        fmt::format(
            "It is right about a position when asked alone, and wrong after others. So "
            "something that it keeps between rows is at fault, most likely its table: a "
            "key that mixes positions up, or a bound that is stored as an exact value. Give "
            "it these rows, in this order. The right value of the last is {}:",
            to_string(wrong.ours)),
        fewest_rows(earlier, {wrong}, rival, fails));
}

Cause crash_cause(const Rival& rival, const RivalRun& run) {
    const auto ask = [&](Rows rows) {
        return rival.ask(std::move(rows), Rival::Watch::to_the_end);
    };
    const auto fails = [&](Rows rows) { return ask(std::move(rows)).crash == run.crash; };
    const std::string ending = "It " + describe_ending(run.crash.value());
    std::span<const Answer> suspects = from_first_missing(run);
    if (suspects.empty() || !fails(joined(suspects))) {
        suspects = run.answers;
        if (!fails(run.answers))
            return {"crash", ending + ". The same rows did not bring that back."};
    }
    const Rows rows = fewest_rows(suspects, {}, rival, fails);
    if (rows.empty()) return {"crash", ending + ". That happens even with no input."};
    const std::string when =
        ask(rows).count(&Answer::is_missing) == 0 ? ", after its last answer" : "";
    return with_rows("crash",
                     fmt::format("{}{}. {}:", ending, when,
                                 rows.size() == 1 ? "This position alone brings that back"
                                                  : "These rows, in this order, bring that back"),
                     rows);
}

std::optional<Cause> hang_cause(const Rival& rival, const RivalRun& run) {
    constexpr int surely_easy = 13;  // pieces
    const double limit = rival.max_seconds.value();
    if (run.silence < limit / 2) return std::nullopt;
    const double patient = std::min(limit, 10.0);
    const double brief = std::min(limit, 1.0);
    const Answer* stall = first_stall(rival, from_first_missing(run), brief);
    if (stall == nullptr) return std::nullopt;
    const bool stands_out =
        stall->position.placed() >= surely_easy || others_are_quick(rival, run, brief);
    if (!stands_out || !ask_within(rival, patient, {stall, 1}).late) return std::nullopt;
    return with_rows("crash",
                     fmt::format("It hangs, or is very slow. Asked this position alone, it gave no "
                                 "answer in {:g} s:",
                                 patient),
                     {*stall});
}

}  // namespace quarto::cli::bench
