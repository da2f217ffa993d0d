// puzzle: positions to solve or to print.
#include <fmt/format.h>

#include <algorithm>

#include "api/json.hpp"
#include "cli/options/options.hpp"
#include "cli/options/position_input.hpp"
#include "cli/play/common.hpp"
#include "cli/play/puzzle_source.hpp"
#include "cli/play/quiz.hpp"
#include "cli/terminal/render.hpp"
#include "cli/terminal/terminal.hpp"

namespace quarto::cli {
namespace {

void print_puzzles(PuzzleSource& source, bool json) {
    const RuleColumns columns = source.columns();
    for (std::uint64_t i = 0; i < source.count(); ++i) {
        const auto set = source.next();
        if (!set) return;
        const Rules& rules = set->solver->rules();
        const Position& position = set->puzzle.position;
        if (i == 0 && !json && columns != RuleColumns()) print("position" + columns.header());
        print(json ? json_line(rules, set->puzzle)
                   : to_string(position) + columns.cells(rules, is_lapsed(rules, position)));
        flush_output();
    }
}

void pose_puzzles(PuzzleSource& source) {
    Prompt prompt;
    print(wrapped(source.introduction() + " Type help for the commands."));
    std::vector<Attempt> attempts;
    while (attempts.size() < source.count()) {
        const auto set = source.next();
        if (!set) break;
        // The next board would push the last solution off a small screen.
        if (!attempts.empty() && prompt.on_terminal() &&
            wants_to_quit(prompt.ask("Enter for the next puzzle>")))
            break;
        print(fmt::format("\nPuzzle {} of {}: {}\n", attempts.size() + 1, source.count(),
                          to_string(set->puzzle.position)));
        if (!set->origin.empty()) print(wrapped("From " + set->origin + '.'));
        const Attempt attempt = pose(*set->solver, set->puzzle, prompt);
        if (attempt == Attempt::quit) break;
        if (!set->afterword.empty()) print(wrapped(set->afterword));
        attempts.push_back(attempt);
    }
    const auto unaided = std::ranges::count(attempts, Attempt::unaided);
    print(fmt::format("Solved {} of {}, {} at the first try without a hint.\n",
                      unaided + std::ranges::count(attempts, Attempt::helped), attempts.size(),
                      unaided));
}

Status puzzle(const Arguments& arguments) {
    const auto& paths = arguments.operands();
    const bool json = arguments.has("json"), lists = json || arguments.has("print");
    if (!lists && std::ranges::count(paths, "-") > 0)
        throw InputError("the answers are typed on standard input, so a game must be in a file");
    if (paths.empty()) allow_only(arguments, "puzzle without a file", record_options(), {});
    const auto source = puzzles_for(arguments);
    if (source->count() == 0) {
        if (source->status() == Status::done) print_error("these games have no such mistake");
    } else if (lists) {
        print_puzzles(*source, json);
    } else {
        pose_puzzles(*source);
    }
    if (source->status() == Status::out_of_time) {
        print_error(paths.empty() ? "no puzzle turned up within the time limit"
                                  : "some moves were not judged within the time limit");
    }
    return interrupted() ? Status::interrupted : source->status();
}

Option pattern_option() {
    Option option{"pattern", "NAME", "one tactic: {}"};
    for (const Pattern pattern : all_patterns) option.words.push_back(to_string(pattern));
    return option;
}

const Registration puzzle_command("puzzle", [] {
    return Command{
        .topic = Topic::play,
        .summary = "practise the tactics, or your own mistakes",
        .usage = "[FILE...] [OPTION...]",
        .description =
            "Poses positions in which one move, up to symmetry, wins or draws, and no other\n"
            "does. They are a mix of wins in 2 to 5 and draws. With --pattern, you play that\n"
            "tactic and avoid it in turn. With files, the puzzles are the blunders of those\n"
            "games. You play a win to its end, against the best defence.",
        .options = std::vector<Option>{pattern_option(),
                                       {"win", "N", "win in N placements, from 1 to 9"},
                                       {"draw", "", "keep a draw"},
                                       {"count", "N", "how many; default: 5, or all of the files'"},
                                       {"seed", "N", "the same puzzles again"},
                                       {"print", "", "print the positions, as input for batch"},
                                       {"json", "", "print them as JSON, with their solutions"},
                                       {"time-limit", "SECONDS",
                                        "give up looking for a puzzle after this long"}} +
                   rules_options() + record_options() + solver_options(),
        .examples = {"puzzle --pattern fork", "puzzle games/*.txt",
                     "puzzle --draw --count 20 --seed 1 --print"},
        .run = puzzle};
});

}  // namespace
}  // namespace quarto::cli
