#include "cli/play/reviewer.hpp"

#include <fmt/format.h>

#include "cli/options/options.hpp"
#include "cli/options/position_input.hpp"
#include "cli/terminal/line_reader.hpp"
#include "cli/terminal/waiting.hpp"

namespace quarto::cli {

Reviewer::Reviewer(const Arguments& arguments)
    : teaching_(arguments.has("why") ? Teaching::lessons_and_reasons : Teaching::lessons),
      options_(input_options_of(arguments)),
      query_(read_query(arguments)),
      solvers_(read_settings(arguments), 1) {}

Review Reviewer::review(const Reading& reading, const std::string& doing) {
    const Game& game = reading.game;
    Review found = review_game(*solvers_.get(game.rules()), game, Waiting(doing, query_).query(),
                               {}, teaching_);
    found.record = reading.facts;
    stopped_ = stopped_ || found.stopped();
    return found;
}

void Reviewer::review_files(const std::vector<std::string>& paths, const Visit& visit) {
    for (auto path = paths.begin(); path != paths.end() && !interrupted(); ++path) {
        try {
            const Reading reading = read_text(record_text(*path), Subject::game, options_);
            visit(*path, reading.game, review(reading, "Reviewing " + printable(*path)));
        } catch (const InputError& error) {
            print_error(fmt::format("{}: {}", printable(*path), worded(error, as_option)));
            failure_ = Status::bad_input;
        } catch (const UnreadableFile& error) {
            print_error(error.what());
            if (failure_ == Status::done) failure_ = Status::failed;
        }
    }
}

Status Reviewer::status() const {
    if (interrupted()) return Status::interrupted;
    return failure_ == Status::done ? status_after(stopped_) : failure_;
}

}  // namespace quarto::cli
