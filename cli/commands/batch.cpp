// batch: a stream of positions, solved side by side and answered in order.
#include <fmt/format.h>

#include <algorithm>

#include "api/json.hpp"
#include "cli/batch/output.hpp"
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
using Kind = BatchAnswers::Run::Kind;
using namespace std::chrono_literals;

constexpr std::string_view error_json =
    "{\"position\":null,\"outcome\":\"error\",\"distance\":null}\n";

/// Small solvers, for the other rules that rows name.
SolverPool other_solvers(Settings settings) {
    constexpr std::size_t kept = 48;
    settings.threads = 1;
    settings.hash_mb =
        kept * std::min<std::size_t>(settings.hash_mb == 0 ? 4 : settings.hash_mb, 4);
    settings.table_file.clear();
    return SolverPool(settings, kept);
}

/// Rows go through the pipeline in bundles, since a late position costs less than a stage does.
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
        RowBundle last;
        finder_.finish(last);
        BatchAnswers answers = answer(last);
        if (finder_.refusal()) answers.complaints.push_back(finder_.refusal()->worded(as_option));
        output_.write(answers);
        return output_.status();
    }

private:
    /// Those that the options need, and the rows that have arrived by now.
    [[nodiscard]] RuleColumns columns_for(const RowBundle& rows) const {
        RuleColumns columns = RuleColumns::needed_for(main_.rules(), options_.lapsed);
        BatchRowReader reader(options_);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            try {
                const auto [rules, position, note] = reader.read(rows.at(i));
                columns = columns | RuleColumns::needed_for(rules, is_lapsed(rules, position));
            } catch (const InputError&) {
                continue;  // it is reported in its turn
            }
        }
        return columns;
    }

    Workers::Item next_item() {
        RowBundle bundle = next_bundle();
        if (bundle.empty()) return nullptr;
        return [this, bundle = std::move(bundle)] {
            return [this, answers = answer(bundle)] { output_.write(answers); };
        };
    }

    RowBundle next_bundle() {
        const std::size_t size = bundle_size_.load(std::memory_order_relaxed);
        if (first_rows_taken_ == first_rows_.size() || interrupted()) return read_rows(size);
        RowBundle taken = first_rows_.part(first_rows_taken_, size);
        first_rows_taken_ += taken.size();
        return taken;
    }

    /// About this many, or fewer if the input has no more for now.
    RowBundle read_rows(std::size_t size) {
        RowBundle bundle;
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

    BatchAnswers answer(const RowBundle& bundle) {
        Control control({.cancel = query_.cancel, .on_progress = query_.on_progress});
        BatchAnswers answers;
        BatchRowReader reader(options_);
        std::shared_ptr<const Solver> other;
        for (std::size_t i = 0; i < bundle.size() && !answers.cut_off; ++i) {
            try {
                const RowReading row = reader.read(bundle.at(i));
                const bool is_main = row.rules == main_.rules();
                if (!is_main && (!other || other->rules() != row.rules))
                    other = others_.get(row.rules);
                if (!row.note.empty()) answers.notes.push_back(row.note);
                if (json_) add_json(is_main ? main_ : *other, row.position, answers);
                if (!json_) add_values(is_main ? main_ : *other, row.position, control, answers);
            } catch (const InputError& error) {
                answers.next_row(json_ ? Kind::whole : Kind::error) += json_ ? error_json : "";
                answers.complaints.push_back(worded(error, as_option));
            }
        }
        // The next bundles are sized to take about 100 microseconds at this pace.
        const double fitting =
            1e-4 * static_cast<double>(bundle.size()) / (control.seconds() + 1e-9);
        bundle_size_.store(static_cast<std::size_t>(std::clamp(fitting, 1.0, 256.0)),
                           std::memory_order_relaxed);
        return answers;
    }

    /// False if Ctrl-C has cut it short, so that it gets no row.
    static bool note_stop(const Result& result, BatchAnswers& answers) {
        answers.stopped = answers.stopped || result.stopped;
        answers.cut_off = result.stopped && interrupted();
        return !answers.cut_off;
    }

    void add_values(const Solver& solver, const Position& position, Control& whole,
                    BatchAnswers& answers) const {
        Control limits(whole, {.max_seconds = query_.max_seconds, .max_nodes = query_.max_nodes});
        const Result result = ask(solver, position, {.weak = query_.weak}, limits);
        if (!note_stop(result, answers)) return;
        const bool lapsed = !position.settled().empty() && is_lapsed(solver.rules(), position);
        std::string& text = answers.next_row(Kind::values, solver.rules(), lapsed);
        append_value_cells(position, result.value, text);
        text += '\n';
    }

    void add_json(const Solver& solver, const Position& position, BatchAnswers& answers) const {
        const Findings found = examine(
            solver, position, {.line = analyze_, .moves = analyze_, .traps = traps_}, query_);
        if (!note_stop(found.result, answers)) return;
        answers.next_row(Kind::whole) +=
            json_line(solver.rules(), position, found, analyze_ ? Detail::moves : Detail::value);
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
    RowBundle first_rows_;
    std::size_t first_rows_taken_ = 0;
    BatchOutput output_;
    std::atomic<std::size_t> bundle_size_ = 1;
};

const Registration batch_command("batch", [] {
    return Command{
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
