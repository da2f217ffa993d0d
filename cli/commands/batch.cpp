// batch: a stream of positions, solved side by side and answered in order.
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <mutex>

#include "api/json.hpp"
#include "cli/options/options.hpp"
#include "cli/options/position_input.hpp"
#include "cli/terminal/line_reader.hpp"
#include "cli/terminal/terminal.hpp"
#include "core/ask.hpp"
#include "core/solver_pool.hpp"
#include "game/value_rows.hpp"
#include "readers/batch_rows.hpp"

namespace quarto::cli {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

/// Rows go through the pipeline in bundles, since a late position costs less than a stage does.
using Bundle = std::vector<BatchRow>;

/// A row of output. In a table its rules follow; JSON is whole.
struct AnsweredRow {
    std::string text{};  ///< empty for a bad row of a table
    std::optional<Rules> rules{};
    bool lapsed = false;
};

struct Answers {
    std::vector<AnsweredRow> rows;
    std::vector<std::string> complaints;
    std::vector<std::string> notes;
    bool stopped = false;
    bool cut_off = false;  ///< by Ctrl-C, before the end of the bundle
};

/// Rows, complaints and progress, kept out of one another's way. For any thread.
class Output {
public:
    void start_table(RuleColumns columns) {
        table_ = ValueTable(columns);
        print(table_.header());
    }

    void write(const Answers& answers) {
        const std::scoped_lock lock(mutex_);
        // After Ctrl-C the output ends with the last of an unbroken run of answers.
        if (cut_off_) return;
        cut_off_ = answers.cut_off;
        any_stopped_ = any_stopped_ || answers.stopped;
        any_bad_ = any_bad_ || !answers.complaints.empty();
        if (on_terminal_ || !answers.complaints.empty() || !answers.notes.empty())
            progress_.erase();
        std::ranges::for_each(answers.notes, show_note);
        for (const std::string& complaint : answers.complaints) print_error(complaint);
        std::string text;
        for (const auto& [cells, rules, lapsed] : answers.rows) {
            if (rules) {
                table_.add_row(cells, *rules, lapsed, text);
            } else if (cells.empty()) {
                table_.add_error_row(text);
            } else {
                text += cells;
            }
        }
        print(text);
        answered_ += answers.rows.size();
        if (Clock::now() >= next_flush_) update("");
    }

    /// Keeps the rows and the progress coming while one position takes long.
    void report(const Progress& slow) {
        const std::scoped_lock lock(mutex_);
        update(fmt::format("; {} nodes into the next", with_commas(slow.nodes)));
    }

    /// Before waiting for input.
    void pause() {
        progress_.erase();
        flush_output();
    }

    [[nodiscard]] Status status() const {
        if (interrupted()) return Status::interrupted;
        return any_bad_ ? Status::bad_input : status_after(any_stopped_);
    }

private:
    void update(std::string_view remark) {
        flush_output();
        next_flush_ = Clock::now() + 20ms;
        if (!progress_.due()) return;
        progress_.show(fmt::format("{} answered in {} s{}. Ctrl-C stops.", with_commas(answered_),
                                   (Clock::now() - start_) / 1s, remark));
    }

    const bool on_terminal_ = isatty(STDOUT_FILENO) != 0;
    const Clock::time_point start_ = Clock::now();
    std::mutex mutex_;
    ValueTable table_;
    ProgressLine progress_;
    Clock::time_point next_flush_;
    std::uint64_t answered_ = 0;
    bool any_bad_ = false;
    bool any_stopped_ = false;
    bool cut_off_ = false;
};

/// Small solvers, for the other rules that rows name.
SolverPool other_solvers(Settings settings) {
    constexpr std::size_t kept = 48;
    settings.threads = 1;
    settings.hash_mb =
        kept * std::min<std::size_t>(settings.hash_mb == 0 ? 4 : settings.hash_mb, 4);
    settings.table_file.clear();
    return SolverPool(settings, kept);
}

class Batch {
public:
    explicit Batch(const Arguments& arguments)
        : json_(arguments.has("json")),
          analyze_(arguments.has("analyze")),
          traps_(arguments.has("traps")),
          query_(read_query(arguments)),
          options_(input_options_of(arguments)),
          main_(options_.default_rules(), read_settings(arguments)),
          others_(other_solvers(read_settings(arguments))),
          input_(arguments.operands(1).empty() ? "-" : arguments.operands().front()) {
        if (analyze_ && !json_) throw InputError("--analyze needs --json");
        if (traps_ && !json_) throw InputError("--traps needs --json");
        query_.on_progress = [this](const Progress& progress) { output_.report(progress); };
    }

    Status run() {
        // The header depends on the first rows, but a program may wait for it before it sends any.
        constexpr std::size_t rows_ahead = 4096;
        for (const auto late = Clock::now() + 1s;
             first_rows_.empty() && !finder_.refusal() && input_.wait(late);) {
            first_rows_ = read_rows(rows_ahead);
        }
        if (!json_) output_.start_table(columns_for(first_rows_));
        // No thread of the pipeline waits for input: it drains, and all is flushed, first.
        do {
            workers_of(main_).stream([&] { return next_item(); });
            output_.pause();
        } while (!finder_.refusal() && input_.wait());
        Bundle last;
        finder_.finish(last);
        Answers answers = answer(last);
        if (finder_.refusal()) answers.complaints.push_back(finder_.refusal()->worded(as_option));
        output_.write(answers);
        return output_.status();
    }

private:
    /// Those that the options need, and the rows that have arrived by now.
    [[nodiscard]] RuleColumns columns_for(const Bundle& rows) const {
        RuleColumns columns = RuleColumns::needed_for(main_.rules(), options_.lapsed);
        for (const BatchRow& row : rows) {
            try {
                const auto [rules, position, note] = read_row(row, options_);
                columns = columns | RuleColumns::needed_for(rules, is_lapsed(rules, position));
            } catch (const InputError&) {
                continue;  // it is reported in its turn
            }
        }
        return columns;
    }

    Workers::Item next_item() {
        Bundle bundle = next_bundle();
        if (bundle.empty()) return nullptr;
        return [this, bundle = std::move(bundle)] {
            return [this, answers = answer(bundle)] { output_.write(answers); };
        };
    }

    Bundle next_bundle() {
        const std::size_t size = bundle_size_.load(std::memory_order_relaxed);
        if (first_rows_taken_ == first_rows_.size() || interrupted()) return read_rows(size);
        const auto rows = std::span(first_rows_).subspan(first_rows_taken_);
        const auto taken = rows.first(std::min(size, rows.size()));
        first_rows_taken_ += taken.size();
        return {taken.begin(), taken.end()};
    }

    /// About this many, or fewer if the input has no more for now.
    Bundle read_rows(std::size_t size) {
        Bundle bundle;
        bundle.reserve(size);
        for (std::size_t bytes = 0; bundle.size() < size && !interrupted() && !finder_.refusal();) {
            // A header follows its title at once; a program that awaits an answer sends nothing.
            auto line = input_.take(finder_.undecided() ? 250 : 0);
            if (!line) {
                finder_.decide(bundle);
                break;
            }
            bytes += line->size();
            finder_.add(*line, bundle);
            if (bytes > LineReader::longest && !bundle.empty()) break;
        }
        return bundle;
    }

    Answers answer(const Bundle& bundle) {
        const auto start = Clock::now();
        Answers answers;
        for (auto row = bundle.begin(); row != bundle.end() && !answers.cut_off; ++row) {
            try {
                add_answer(read_row(*row, options_), answers);
            } catch (const InputError& error) {
                answers.rows.push_back(
                    {json_ ? "{\"position\":null,\"outcome\":\"error\",\"distance\":null}\n" : ""});
                answers.complaints.push_back(worded(error, as_option));
            }
        }
        // The next bundles are sized to take about 100 microseconds at this pace.
        const auto fitting = 100us * bundle.size() / (Clock::now() - start + 1ns);
        bundle_size_.store(std::clamp<std::size_t>(fitting, 1, 64), std::memory_order_relaxed);
        return answers;
    }

    /// Null for the rules of the main solver.
    std::shared_ptr<const Solver> solver_for(const Rules& rules) {
        return rules == main_.rules() ? nullptr : others_.get(rules);
    }

    void add_answer(const RowReading& row, Answers& answers) {
        const auto other = solver_for(row.rules);
        const Solver& solver = other ? *other : main_;
        const Position& position = row.position;
        if (!row.note.empty()) answers.notes.push_back(row.note);
        const Findings found = examine(
            solver, position, {.line = analyze_, .moves = analyze_, .traps = traps_}, query_);
        const Result& result = found.result;
        answers.stopped = answers.stopped || result.stopped;
        answers.cut_off = result.stopped && interrupted();
        if (answers.cut_off) return;
        const Detail detail = analyze_ ? Detail::moves : Detail::value;
        const Rules& rules = solver.rules();
        if (json_) {
            answers.rows.push_back({json_line(rules, position, found, detail)});
        } else {
            const bool lapsed = !position.settled().empty() && is_lapsed(rules, position);
            answers.rows.push_back({value_cells(position, result.value), rules, lapsed});
        }
    }

    const bool json_;
    const bool analyze_;
    const bool traps_;
    Query query_;
    const InputOptions options_;
    const Solver main_;
    SolverPool others_;
    LineReader input_;
    RowFinder finder_{options_};
    Bundle first_rows_;
    std::size_t first_rows_taken_ = 0;
    Output output_;
    std::atomic<std::size_t> bundle_size_ = 1;
};

const Registration batch_command([] {
    return Command{
        .name = "batch",
        .topic = Topic::solve,
        .summary = "the values of many positions, one to a row",
        .usage = "[FILE] [OPTION...]",
        .description =
            "Reads positions from FILE or standard input, and prints position, outcome and\n"
            "distance for each, in order, as soon as they are known. A bad row gives an\n"
            "error row and status 2; the other rows are still solved. The input may be a\n"
            "list, a CSV or TSV file with a position column, or this command's own output.",
        .options = rules_options() + position_options() + query_options() + solver_options() +
                   json_option() +
                   std::vector<Option>{
                       {"analyze", "", "with --json: add the best variation and all moves"},
                       {"traps", "", "with --json: add the best moves' losing replies"}},
        .examples = {"batch positions.txt", "batch --json --analyze < positions.txt"},
        .run = [](const Arguments& arguments) { return Batch(arguments).run(); }};
});

}  // namespace
}  // namespace quarto::cli
