#include "cli/batch/output.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "base/text.hpp"
#include "cli/options/options.hpp"
#include "cli/options/position_input.hpp"

namespace quarto::cli {

using namespace std::chrono_literals;

std::string& BatchAnswers::next_row(Run::Kind kind, const Rules& rules, bool lapsed) {
    ++rows;
    const bool goes_on = !runs.empty() && kind != Run::Kind::error && runs.back().kind == kind &&
                         runs.back().rules == rules && runs.back().lapsed == lapsed;
    if (!goes_on) runs.push_back({kind, rules, lapsed});
    return runs.back().text;
}

BatchOutput::BatchOutput() : on_terminal_(isatty(STDOUT_FILENO) != 0) {}

void BatchOutput::start_table(RuleColumns columns) {
    table_ = ValueTable(columns);
    print(table_.header());
}

void BatchOutput::write(const BatchAnswers& answers) {
    const std::scoped_lock lock(mutex_);
    // After Ctrl-C the output ends with the last of an unbroken run of answers.
    if (cut_off_) return;
    cut_off_ = answers.cut_off;
    any_stopped_ = any_stopped_ || answers.stopped;
    any_bad_ = any_bad_ || !answers.complaints.empty();
    if (on_terminal_ || !answers.complaints.empty() || !answers.notes.empty()) progress_.erase();
    std::ranges::for_each(answers.notes, show_note);
    for (const std::string& complaint : answers.complaints) print_error(complaint);
    std::string text;
    for (const auto& [kind, rules, lapsed, rows] : answers.runs) {
        using enum BatchAnswers::Run::Kind;
        if (kind == values) table_.add_rows(rows, rules, lapsed, text);
        if (kind == error) table_.add_error_row(text);
        if (kind == whole) text += rows;
    }
    print(text);
    answered_ += answers.rows;
    if (Clock::now() >= next_flush_) update("");
}

void BatchOutput::report(const Progress& slow) {
    const std::scoped_lock lock(mutex_);
    update(fmt::format("; {} nodes into the next", with_commas(slow.nodes)));
}

void BatchOutput::pause() {
    progress_.erase();
    flush_output();
}

Status BatchOutput::status() const {
    if (interrupted()) return Status::interrupted;
    return any_bad_ ? Status::bad_input : status_after(any_stopped_);
}

void BatchOutput::update(std::string_view remark) {
    flush_output();
    next_flush_ = Clock::now() + 20ms;
    if (!progress_.due()) return;
    progress_.show(fmt::format("{} answered in {} s{}. Ctrl-C stops.", with_commas(answered_),
                               (Clock::now() - start_) / 1s, remark));
}

}  // namespace quarto::cli
