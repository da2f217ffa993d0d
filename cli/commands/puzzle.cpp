// puzzle: positions with one solution, to solve or to print.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "api/json.hpp"
#include "cli/options/options.hpp"
#include "cli/play/common.hpp"
#include "cli/play/quiz.hpp"
#include "cli/terminal/render.hpp"
#include "cli/terminal/waiting.hpp"
#include "game/value_rows.hpp"

namespace quarto::cli {
namespace {

/// The puzzles of one seed, no two of them alike up to symmetry.
class Series {
public:
    explicit Series(const Arguments& arguments)
        : seed(read_or_draw_seed(arguments)),
          count(arguments.number("count", 1, 100'000).value_or(5)),
          solver(read_rules(arguments), read_settings(arguments)),
          query_(read_query(arguments)),
          random_(seed) {
        const auto distance = arguments.number("win", 1, longest_puzzle);
        if (distance && arguments.has("draw")) throw InputError("choose --win or --draw, not both");
        if (distance) goals_ = {{Outcome::win, static_cast<int>(*distance)}};
        if (arguments.has("draw")) goals_ = {Value{}};
    }

    /// Empty if the search was stopped.
    std::optional<Puzzle> next() {
        const Waiting waiting("Looking for a puzzle", query_);
        for (int repeats = 0; repeats < 1000; ++repeats) {
            auto puzzle = make(waiting.query());
            if (!puzzle) return std::nullopt;
            if (seen_.insert(to_string(canonical(solver.rules(), puzzle->position))).second) {
                return puzzle;
            }
        }
        throw InputError(fmt::format("only {} different puzzles turned up", seen_.size()));
    }

    const std::uint64_t seed;
    const std::uint64_t count;
    const Solver solver;

private:
    /// A mix does without the goals that a beginner game does not offer.
    std::optional<Puzzle> make(const Query& query) {
        while (true) {
            const auto goal =
                goals_.begin() + static_cast<std::ptrdiff_t>(seen_.size() % goals_.size());
            try {
                return make_puzzle(solver, *goal, random_, query);
            } catch (const InputError&) {
                if (goals_.size() == 1) throw;
                goals_.erase(goal);
            }
        }
    }

    Query query_;
    Random random_;
    std::vector<Value> goals_{
        {Outcome::win, 2}, {Outcome::win, 3}, {}, {Outcome::win, 4}, {Outcome::win, 5}};
    std::set<std::string> seen_;
};

Status print_puzzles(Series& series, bool json) {
    const Rules& rules = series.solver.rules();
    const auto columns = RuleColumns::needed_for(rules);
    for (std::uint64_t i = 0; i < series.count; ++i) {
        const auto puzzle = series.next();
        if (!puzzle) return status_after(true);
        if (i == 0 && !json && columns != RuleColumns()) print("position" + columns.header());
        print(json ? json_line(rules, *puzzle)
                   : to_string(puzzle->position) + columns.cells(rules));
        flush_output();
    }
    return Status::done;
}

Status pose_puzzles(Series& series) {
    Prompt prompt;
    print(
        wrapped(fmt::format("Puzzles under {}. Type help for the commands; --seed {} repeats them.",
                            in_words(series.solver.rules()), series.seed)));
    std::vector<Attempt> attempts;
    bool stopped = false;
    while (attempts.size() < series.count) {
        const auto puzzle = series.next();
        stopped = !puzzle;
        if (stopped) break;
        // The next board would push the last solution off a small screen.
        if (!attempts.empty() && prompt.on_terminal() &&
            wants_to_quit(prompt.ask("Enter for the next puzzle>")))
            break;
        print(fmt::format("\nPuzzle {} of {}: {}\n", attempts.size() + 1, series.count,
                          to_string(puzzle->position)));
        const Attempt attempt = pose(series.solver, *puzzle, prompt);
        if (attempt == Attempt::quit) break;
        attempts.push_back(attempt);
    }
    const auto unaided = std::ranges::count(attempts, Attempt::unaided);
    print(fmt::format("Solved {} of {}, {} at the first try without a hint.\n",
                      unaided + std::ranges::count(attempts, Attempt::helped), attempts.size(),
                      unaided));
    return status_after(stopped || interrupted());
}

Status puzzle(const Arguments& arguments) {
    static_cast<void>(arguments.operands(0));
    Series series(arguments);
    const bool json = arguments.has("json");
    const Status status =
        json || arguments.has("print") ? print_puzzles(series, json) : pose_puzzles(series);
    if (status == Status::out_of_time) print_error("no puzzle turned up within the time limit");
    return status;
}

const Registration puzzle_command("puzzle", [] {
    return Command{
        .topic = Topic::play,
        .summary = "find the one move that wins or draws",
        .usage = "[OPTION...]",
        .description =
            "Poses positions in which one move, up to symmetry, wins or draws, and no other\n"
            "does. Without --win or --draw, they are a mix of wins in 2 to 5 and draws.",
        .options = std::vector<Option>{{"win", "N", "win in N placements, from 1 to 9"},
                                       {"draw", "", "only one move draws"},
                                       {"count", "N", "how many; default: 5"},
                                       {"seed", "N", "the same puzzles again"},
                                       {"print", "", "print the positions, as input for batch"},
                                       {"json", "", "print them as JSON, with their solutions"},
                                       {"time-limit", "SECONDS",
                                        "give up looking for a puzzle after this long"}} +
                   rules_options() + solver_options(),
        .examples = {"puzzle --win 3", "puzzle --draw --count 20 --seed 1 --print"},
        .run = puzzle};
});

}  // namespace
}  // namespace quarto::cli
