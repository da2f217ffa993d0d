// review: game records, move by move.
#include <fmt/format.h>
#include <unistd.h>

#include "api/json.hpp"
#include "base/text.hpp"
#include "cli/options/options.hpp"
#include "cli/options/position_input.hpp"
#include "cli/terminal/explain.hpp"
#include "cli/terminal/line_reader.hpp"
#include "cli/terminal/waiting.hpp"
#include "contest/review_report.hpp"
#include "core/solver_pool.hpp"

namespace quarto::cli {
namespace {

class Reviewer {
public:
    explicit Reviewer(const Arguments& arguments)
        : json_(arguments.has("json")),
          teaching_(arguments.has("why") ? Teaching::lessons_and_reasons : Teaching::lessons),
          options_(input_options_of(arguments)),
          query_(read_query(arguments)),
          solvers_(read_settings(arguments), 1) {}

    Status review_one(const Reading& reading) {
        const Review review = graded(reading, "Reviewing");
        print(json_ ? json_line(reading.game, review) : say_review(reading.game, review));
        return status_after(stopped_);
    }

    /// A file that cannot be reviewed is reported, and left out of the summary.
    Status review_files(const std::vector<std::string>& paths) {
        Status status = Status::done;
        ReviewSummary summary;
        for (auto path = paths.begin(); path != paths.end() && !interrupted(); ++path) {
            try {
                review_file(*path, summary);
            } catch (const InputError& error) {
                print_error(fmt::format("{}: {}", printable(*path), worded(error, as_option)));
                status = Status::bad_input;
            } catch (const UnreadableFile& error) {
                print_error(error.what());
                if (status == Status::done) status = Status::failed;
            }
        }
        print(json_ ? summary_json_line(summary) : summary_text(summary));
        if (interrupted()) return Status::interrupted;
        return status == Status::done ? status_after(stopped_) : status;
    }

private:
    void review_file(const std::string& path, ReviewSummary& summary) {
        const Reading reading = read_text(record_text(path), Subject::game, options_);
        const Review review = graded(reading, "Reviewing " + printable(path));
        print(json_ ? review_json_line(path, reading.game, review)
                    : fmt::format("{}\n{}\n", styled(Style::bold, printable(path)),
                                  say_review(reading.game, review)));
        flush_output();
        summary.add(reading.game, review);
    }

    Review graded(const Reading& reading, const std::string& doing) {
        const Game& game = reading.game;
        Review review = review_game(*solvers_.get(game.rules()), game,
                                    Waiting(doing, query_).query(), {}, teaching_);
        review.record = reading.facts;
        stopped_ = stopped_ || review.stopped();
        return review;
    }

    const bool json_;
    const Teaching teaching_;
    const InputOptions options_;
    Query query_;
    SolverPool solvers_;
    bool stopped_ = false;
};

Status review(const Arguments& arguments) {
    const auto& paths = arguments.operands();
    if (const auto moves = arguments.text("moves")) {
        if (trim(*moves).empty()) throw InputError("the record holds no moves");
        return Reviewer(arguments).review_one(read_arguments(arguments));
    }
    if (paths.size() > 1) return Reviewer(arguments).review_files(paths);
    if (paths.empty() && isatty(STDIN_FILENO) != 0) {
        throw InputError("no game: name a file, or give the moves with --moves");
    }
    return Reviewer(arguments).review_one(read_text(record_text(paths.empty() ? "-" : paths[0]),
                                                    Subject::game, input_options_of(arguments)));
}

const Registration review_command("review", [] {
    return Command{
        .topic = Topic::play,
        .summary = "grade every move of a game, and find where it turned",
        .usage =
            "FILE... [OPTION...]\n       quarto-solver review [POSITION] --moves MOVES [OPTION...]",
        .description =
            "Says who won, where the game turned, and in words what was wrong with each\n"
            "blunder. Then it lists each half-move with its value and a verdict: best,\n"
            "inaccuracy (the same outcome at a worse distance) or blunder (a worse outcome).\n"
            "A record lists pieces and squares in turn, with quarto for a call. Several\n"
            "files are also summed up, by player and by phase of the game.",
        .options = rules_options() +
                   std::vector<Option>{
                       {"moves", "MOVES", "the game, such as \"b b1 8 c4\""},
                       {"lapsed", "", "lines complete at the start went uncalled and are void"},
                       calls_option(),
                       {"why", "", "add the reasons of analyze --why at each blunder"}} +
                   reading_options() + query_options() + solver_options() + json_option(),
        .examples = {"review --moves \"0 a1 1 b1 2 c1 3 d1\"", "review game.txt --json",
                     "review games/*.txt"},
        .run = review};
});

}  // namespace
}  // namespace quarto::cli
