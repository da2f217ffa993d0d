// batch: a stream of positions, solved side by side and answered in order.
#include <fmt/core.h>
#include <oneapi/tbb/parallel_pipeline.h>

#include "cli/json.hpp"
#include "cli/line_reader.hpp"
#include "cli/options.hpp"
#include "cli/rows.hpp"
#include "cli/terminal.hpp"
#include "quarto/notation.hpp"

namespace quarto::cli {
namespace {

struct Question {
    std::uint64_t line_number = 0;
    std::string text;
};

struct Answer {
    std::string row;
    std::string complaint;
    bool stopped = false;
};

class Batch {
public:
    explicit Batch(const Arguments& arguments)
        : lapsed_(arguments.has("lapsed")),
          json_(arguments.has("json")),
          analyze_(arguments.has("analyze")),
          query_(read_query(arguments)),
          solver_(read_rules(arguments), read_settings(arguments)),
          input_(arguments.operands(1).empty() ? "-" : arguments.operands().front()) {
        if (analyze_ && !json_) throw InputError("--analyze needs --json");
    }

    Status run() {
        if (!json_) print(batch_header);
        // No thread of the pipeline ever waits for input: it drains, and all is flushed, first.
        for (flush_output(); input_.wait(); flush_output()) {
            solver_.with_threads([&] { answer_waiting_lines(); });
        }
        if (interrupted()) return Status::interrupted;
        return any_bad_ ? Status::bad_input : status_after(any_stopped_);
    }

private:
    void answer_waiting_lines() {
        using Mode = tbb::filter_mode;
        const auto read = [&](tbb::flow_control& flow) {
            auto line = interrupted() ? std::nullopt : input_.take();
            if (!line) flow.stop();
            return line ? Question{++lines_read_, std::move(*line)} : Question{};
        };
        // Enough in flight that one slow position does not leave the other threads idle.
        const std::size_t in_flight = std::size_t{256} * solver_.threads();
        tbb::parallel_pipeline(
            in_flight, tbb::make_filter<void, Question>(Mode::serial_in_order, read) &
                           tbb::make_filter<Question, Answer>(
                               Mode::parallel, [&](const Question& q) { return answer(q); }) &
                           tbb::make_filter<Answer, void>(Mode::serial_in_order,
                                                          [&](const Answer& a) { write(a); }));
    }

    [[nodiscard]] Answer answer(const Question& question) const {
        try {
            if (question.text.size() > LineReader::longest)
                throw InputError("the line is too long");
            const Position position = parse_position(question.text);
            return answer(lapsed_ ? position.lapsed() : position);
        } catch (const InputError& error) {
            return {json_ ? "{\"position\":null,\"outcome\":\"error\",\"distance\":null}\n"
                          : "-\terror\t-\n",
                    fmt::format("line {}: {}", question.line_number, error.what())};
        }
    }

    [[nodiscard]] Answer answer(const Position& position) const {
        const Result result =
            analyze_ ? solver_.analyze(position, query_) : solver_.evaluate(position, query_);
        const Detail detail = analyze_ ? Detail::moves : Detail::value;
        return {json_ ? json_line(solver_.rules(), position, result, detail)
                      : batch_row(position, result.value),
                "", result.stopped};
    }

    void write(const Answer& answer) {
        any_stopped_ = any_stopped_ || answer.stopped;
        // After Ctrl-C the output ends with the last of an unbroken run of answers.
        cut_off_ = cut_off_ || (answer.stopped && interrupted());
        if (cut_off_) return;
        if (!answer.complaint.empty()) {
            any_bad_ = true;
            print_error(answer.complaint);
        }
        print(answer.row);
    }

    const bool lapsed_;
    const bool json_;
    const bool analyze_;
    const Query query_;
    const Solver solver_;
    LineReader input_;
    std::uint64_t lines_read_ = 0;

    bool any_bad_ = false;
    bool any_stopped_ = false;
    bool cut_off_ = false;
};

const Registration batch_command([] {
    return Command{
        .name = "batch",
        .topic = Topic::solve,
        .summary = "the values of many positions, one to a line",
        .usage = "[FILE] [OPTION...]",
        .description =
            "Reads positions from FILE or standard input, and prints position, outcome and\n"
            "distance for each, in order, as soon as they are known. A bad line gives an\n"
            "error row and status 2; the other lines are still solved.",
        .options = rules_options() + query_options() + solver_options() + json_option() +
                   std::vector<Option>{
                       {"lapsed", "", "lines already complete went uncalled and are void"},
                       {"analyze", "", "with --json: add the best move, line and all moves"}},
        .examples = {"batch positions.txt", "batch --json --analyze < positions.txt"},
        .run = [](const Arguments& arguments) { return Batch(arguments).run(); }};
});

}  // namespace
}  // namespace quarto::cli
