// review: game records, move by move.
#include "cli/terminal/review.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "api/json.hpp"
#include "base/text.hpp"
#include "cli/options/options.hpp"
#include "cli/options/position_input.hpp"
#include "cli/play/reviewer.hpp"
#include "cli/terminal/terminal.hpp"
#include "contest/review_report.hpp"

namespace quarto::cli {
namespace {

Status review_one(const Arguments& arguments, const Reading& reading) {
    Reviewer reviewer(arguments);
    const Review review = reviewer.review(reading);
    print(arguments.has("json") ? json_line(reading.game, review)
                                : say_review(reading.game, review));
    return reviewer.status();
}

/// A program gets each game as it comes, and a person the summary first.
Status review_several(const Arguments& arguments) {
    const bool json = arguments.has("json");
    ReviewSummary summary;
    std::string games;
    const auto add = [&](const std::string& path, const Game& game, const Review& review) {
        summary.add(game, review);
        if (json) {
            print(review_json_line(path, game, review));
            flush_output();
        } else {
            games += fmt::format(
                "\n{}\n{}", styled(Style::bold, printable(path)),
                arguments.has("why") ? say_review(game, review) : say_lesson(game, review));
        }
    };
    Reviewer reviewer(arguments);
    reviewer.review_files(arguments.operands(), add);
    print(json ? summary_json_line(summary) : summary_text(summary) + games);
    if (!json && !arguments.has("why") && summary.games > 0)
        print("\nReview a game by itself to see the board of its lesson, and every move.\n");
    return reviewer.status();
}

Status review(const Arguments& arguments) {
    const auto& paths = arguments.operands();
    if (const auto moves = arguments.text("moves")) {
        if (trim(*moves).empty()) throw InputError("the record holds no moves");
        return review_one(arguments, read_arguments(arguments));
    }
    if (paths.size() > 1) return review_several(arguments);
    if (paths.empty() && isatty(STDIN_FILENO) != 0) {
        throw InputError("no game: name a file, or give the moves with --moves");
    }
    return review_one(arguments, read_text(record_text(paths.empty() ? "-" : paths[0]),
                                           Subject::game, input_options_of(arguments)));
}

const Registration review_command("review", [] {
    return Command{
        .topic = Topic::play,
        .summary = "the lesson of a game, and a grade for every move",
        .usage =
            "FILE... [OPTION...]\n       quarto-solver review [POSITION] --moves MOVES [OPTION...]",
        .description =
            "Says who won, and teaches the loser's last mistake that has a name. Then it\n"
            "lists the other blunders, and each half-move with its value and a verdict:\n"
            "best, inaccuracy (the same outcome at a worse distance) or blunder (a worse\n"
            "outcome). A record lists pieces and squares in turn, with quarto for a call.\n"
            "For several files it shows which tactics each player falls for and misses,\n"
            "and then each game's lesson.",
        .options =
            rules_options() +
            std::vector<Option>{{"moves", "MOVES", "the game, such as \"b b1 8 c4\""},
                                {"why", "", "add the reasons of analyze --why at each blunder"}} +
            record_options() + query_options() + solver_options() + json_option(),
        .examples = {"review --moves \"0 a1 1 b1 2 c1 3 d1\"", "review game.txt --json",
                     "review games/*.txt"},
        .run = review};
});

}  // namespace
}  // namespace quarto::cli
