#include "cli/bench/trial.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/settings.hpp"
#include "cli/terminal/terminal.hpp"
#include "platform/machine.hpp"

namespace quarto::cli::bench {
namespace {

std::string batch_command(const Rules& rules, const Settings& settings, bool weak) {
    std::string program;
    for (const char c : own_path()) program += {'\\', c};
    return fmt::format("{} batch --no-table --lines {} --traits {} --kernel {} --threads {}{}",
                       program, lines_text(rules), to_string(rules.traits()),
                       kernel_names.at(static_cast<std::size_t>(settings.kernel)), settings.threads,
                       weak ? " --weak" : "");
}

std::size_t count_of(const RivalRun& run, bool (Answer::*is_such)() const) {
    return static_cast<std::size_t>(std::ranges::count_if(run.answers, is_such));
}

/// A wrong answer says more than a missing one, so it is looked for first.
void require_right(const Rival& rival, const RivalRun& run, std::string_view pieces) {
    const std::string about = fmt::format("with {} pieces", pieces);
    if (const std::size_t wrong = count_of(run, &Answer::is_wrong); wrong > 0) {
        throw WrongAnswers(fmt::format("{} is wrong about {} of {} positions {}",
                                       quote(rival.command), with_commas(wrong),
                                       with_commas(run.answers.size()), about));
    }
    rival.require_all(run, about);
}

}  // namespace

Trial::Trial(const Rules& rules, Settings settings, bool weak, std::optional<Rival> rival)
    : rules_(rules), settings_(std::move(settings)), weak_(weak), rival_(std::move(rival)) {
    if (rival_) own_batch_ = Rival{batch_command(rules_, settings_, weak), weak};
}

Figures Trial::measure(const Phase& phase) {
    const OwnRun own = solve_all(rules_, on_one_thread(settings_), phase.positions, weak_);
    Figures figures{phase.name(), phase.positions.size(), own.nodes, own.seconds};
    if (settings_.threads > 1) measure_threads(phase, figures);
    if (!rival_) return figures;
    const std::vector<Answer> asked = own_answers(phase.positions, own.values);
    if (rival_->inexact) {
        mark(asked, figures);
    } else {
        race(asked, figures);
    }
    return figures;
}

std::pair<Times, Times> Trial::measure_startup() const {
    const std::array late{late_position(rules_)};
    const auto asked = own_answers(late, solve_all(rules_, settings_, late, weak_).values);
    return time_in_turn([&] { return own_batch_->ask(asked).times; },
                        [&] { return rival_->ask(asked).times; });
}

void Trial::measure_threads(const Phase& phase, Figures& figures) const {
    const auto time_with = [&](const Settings& settings) {
        return Times{.wall = solve_all(rules_, settings, phase.positions, weak_).seconds};
    };
    const auto [alone, together] = time_in_turn([&] { return time_with(on_one_thread(settings_)); },
                                                [&] { return time_with(settings_); });
    figures.seconds = alone.wall;
    figures.threaded_seconds = together.wall;
}

void Trial::mark(const std::vector<Answer>& asked, Figures& figures) const {
    const RivalRun run = rival_->ask(asked);
    figures.theirs = run.times;
    figures.right = count_of(run, &Answer::is_right);
    figures.wrong = count_of(run, &Answer::is_wrong);
}

void Trial::race(const std::vector<Answer>& asked, Figures& figures) {
    const std::size_t earlier = answers_.size();
    const auto run_theirs = [&] {
        const RivalRun run = rival_->ask(asked);
        answers_.resize(earlier);  // every run is checked, and the latest is kept
        answers_.insert(answers_.end(), run.answers.begin(), run.answers.end());
        require_right(*rival_, run, figures.pieces);
        return run.times;
    };
    const auto run_ours = [&] {
        const RivalRun run = own_batch_->ask(asked);
        own_batch_->require_all(run, "as our own side");
        return run.times;
    };
    std::tie(figures.theirs, figures.ours) = time_in_turn(run_theirs, run_ours);
}

}  // namespace quarto::cli::bench
