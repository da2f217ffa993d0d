#include "cli/bench/trial.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/settings.hpp"
#include "cli/bench/related.hpp"
#include "cli/process/ending.hpp"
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
        return figures;
    }
    race(asked, figures);
    if (!phase.is_built_in) return figures;
    const auto related = related_positions(phase, Solver(rules_, settings_), weak_);
    if (related.empty()) return figures;
    check(related, Rival::Watch::to_the_end,
          fmt::format("related to those with {} pieces", figures.pieces));
    keep_answers();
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
    const RivalRun run = rival_->ask(asked, Rival::Watch::to_the_end);
    if (run.crash) {
        print_error(fmt::format("with {} pieces, {} {}", figures.pieces, quote(rival_->command),
                                describe_ending(*run.crash)));
    }
    figures.theirs = run.times;
    figures.right = run.count(&Answer::is_right);
    figures.wrong = run.count(&Answer::is_wrong);
}

/// A wrong answer says more than a missing one, so it is named first.
void Trial::check(const std::vector<Answer>& asked, Rival::Watch watch, const std::string& about) {
    latest_ = rival_->ask(asked, watch);
    if (const std::size_t wrong = latest_.count(&Answer::is_wrong); wrong > 0) {
        throw RivalFailed(fmt::format("{} is wrong about {} of {} positions {}",
                                      quote(rival_->command), with_commas(wrong),
                                      with_commas(asked.size()), about));
    }
    if (const auto text = rival_->shortfall(latest_, about)) throw RivalFailed(*text);
}

void Trial::keep_answers() { std::ranges::copy(latest_.answers, std::back_inserter(answers_)); }

void Trial::race(const std::vector<Answer>& asked, Figures& figures) {
    auto watch = Rival::Watch::to_the_end;
    const auto run_theirs = [&] {
        check(asked, std::exchange(watch, Rival::Watch::answers),
              fmt::format("with {} pieces", figures.pieces));
        return latest_.times;
    };
    const auto run_ours = [&] {
        const RivalRun run = own_batch_->ask(asked);
        own_batch_->require_all(run, "as our own side");
        return run.times;
    };
    std::tie(figures.theirs, figures.ours) = time_in_turn(run_theirs, run_ours);
    keep_answers();
}

}  // namespace quarto::cli::bench
