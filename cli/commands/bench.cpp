// bench: the search's speed on a built-in suite, alone or beside another solver.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/settings.hpp"
#include "cli/bench/diagnosis.hpp"
#include "cli/bench/trial.hpp"
#include "cli/options/options.hpp"
#include "cli/options/position_input.hpp"
#include "cli/process/process.hpp"
#include "cli/terminal/terminal.hpp"
#include "core/ask.hpp"
#include "platform/machine.hpp"

namespace quarto::cli::bench {
namespace {

Suite whole_suite(const Arguments& arguments, const Rules& rules) {
    const auto path = arguments.text("suite");
    if (!path) {
        for (const Option& option : reading_options()) {
            if (arguments.has(option.name))
                throw InputError(fmt::format("--{} needs --suite", option.name));
        }
        return make_suite(rules, arguments.number("scale", 1, 10'000).value_or(100));
    }
    if (arguments.has("scale"))
        throw InputError("--scale is for the built-in suite, not for --suite");
    return read_suite(*path, rules, input_options_of(arguments));
}

Suite chosen_suite(const Arguments& arguments, const Rules& rules) {
    const auto pieces = arguments.range("pieces", Square::count);
    return part_of(whole_suite(arguments, rules), pieces.value_or(Range{0, Square::count}));
}

std::optional<Rival> chosen_rival(const Arguments& arguments) {
    const auto command = arguments.text("against");
    if (!command) {
        for (const std::string_view option : {"score", "time-limit"}) {
            if (arguments.has(option))
                throw InputError(fmt::format("--{} needs --against", option));
        }
        return std::nullopt;
    }
    split_command(*command);  // to refuse it before any work is done
    return Rival{.command = *command,
                 .weak = arguments.has("weak"),
                 .inexact = arguments.has("score"),
                 .max_seconds = arguments.seconds("time-limit").value_or(120)};
}

Settings search_settings(const Arguments& arguments) {
    Settings settings = read_settings(arguments);
    settings.threads = std::max(settings.threads, 1U);
    settings.use_tables = false;
    return settings;
}

class Bench {
public:
    explicit Bench(const Arguments& arguments)
        : rules_(read_rules(arguments)),
          settings_(search_settings(arguments)),
          rival_(chosen_rival(arguments)),
          weak_(arguments.has("weak")),
          json_(arguments.has("json")),
          columns_{.threads = settings_.threads,
                   .ratios = rival_ && !rival_->inexact,
                   .marks = rival_ && rival_->inexact},
          kernel_(kernel_names.at(static_cast<std::size_t>(kernel_of(Solver(rules_, settings_))))) {
    }

    /// Whatever ends the run, the phases that are finished are reported.
    Status run(const Suite& suite) {
        Trial trial(rules_, settings_, weak_, rival_);
        try {
            run_phases(trial, suite);
        } catch (const RivalFailed& error) {
            const RivalRun& failed = trial.failed_run();
            diagnosis_.emplace(failed, trial.answers(), *rival_, rules_, settings_, json_);
            const bool only_late = failed.late && failed.count(&Answer::is_wrong) == 0;
            return stop(error, only_late ? Status::out_of_time : Status::failed);
        } catch (const OutOfTime& error) {
            return stop(error, Status::out_of_time);
        } catch (const ResourceError& error) {
            return stop(error, Status::failed);
        }
        report(true);
        return Status::done;
    }

private:
    void run_phases(Trial& trial, const Suite& suite) {
        if (!json_) print(heading_text());
        for (const Phase& phase : suite) {
            flush_output();
            Figures figures = trial.measure(phase);
            // Only now is the other solver known to work.
            if (rival_ && !startup_) startup_ = trial.measure_startup();
            if (startup_) {
                figures.our_startup = startup_->first.wall;
                figures.their_startup = startup_->second.wall;
            }
            phases_.push_back(figures);
            if (!json_) print(columns_.row(figures));
        }
    }

    Status stop(const ResourceError& error, Status status) {
        report(false);
        if (interrupted()) return Status::interrupted;
        flush_output();
        print_error(error.what());
        return status;
    }

    void report(bool is_whole) const {
        Figures total{"all"};
        for (const Figures& phase : phases_) total.add(phase);
        print(json_ ? json_line(report_json(total, is_whole)) : closing_text(total, is_whole));
    }

    [[nodiscard]] std::string heading_text() const {
        return fmt::format("quarto-solver {}, {} kernel, {}{}\n{}\n\n{}", version(), kernel_,
                           in_words(rules_), weak_ ? ", outcomes only" : "", processor_name(),
                           columns_.header());
    }

    [[nodiscard]] std::string closing_text(const Figures& total, bool is_whole) const {
        std::string faults = diagnosis_ ? diagnosis_->text() : "";
        if (!faults.empty()) return faults;
        std::string text = is_whole ? columns_.row(total) : "";
        if (is_whole && !rival_) text += fmt::format("\nSignature: {}\n", total.nodes);
        if (startup_) {
            text += fmt::format(
                "\nStart-up, which each phase includes: ours {:.3f} s, theirs {:.3f} s.\n",
                startup_->first.wall, startup_->second.wall);
            if (columns_.ratios)
                text += "A phase has no ratio if either side's time is mostly start-up.\n";
        }
        if (is_whole && columns_.ratios) text += "The other solver's answers all agree.\n";
        return text;
    }

    [[nodiscard]] Json report_json(const Figures& total, bool is_whole) const {
        Json json{{"version", version()}, {"cpu", processor_name()}, {"kernel", kernel_}};
        json.update(rules_json(rules_));
        if (weak_) json["weak"] = true;
        if (rival_)
            json.update({{"against", rival_->command}, {"time_limit", *rival_->max_seconds}});
        if (startup_) {
            json.update({{"our_startup_seconds", startup_->first.wall},
                         {"their_startup_seconds", startup_->second.wall}});
        }
        json.update({{"threads", settings_.threads}, {"phases", Json::array()}});
        for (const Figures& phase : phases_) json["phases"].push_back(columns_.json(phase));
        if (is_whole) {
            json.update({{"total", columns_.json(total)}, {"signature", total.nodes}});
        } else {
            json["stopped"] = true;
        }
        if (columns_.ratios) json["disagreements"] = Json::array();
        if (diagnosis_) json.update(diagnosis_->json());
        return json;
    }

    Rules rules_;
    Settings settings_;
    std::optional<Rival> rival_;
    bool weak_;
    bool json_;
    Columns columns_;
    std::string_view kernel_;
    std::vector<Figures> phases_;
    std::optional<std::pair<Times, Times>> startup_;
    std::optional<Diagnosis> diagnosis_;
};

Status run_bench(const Arguments& arguments) {
    static_cast<void>(arguments.operands(0));
    Bench bench(arguments);
    return bench.run(chosen_suite(arguments, read_rules(arguments)));
}

const Registration bench_command("bench", [] {
    return Command{
        .topic = Topic::research,
        .summary = "measure the search, or check and time another solver",
        .usage = "[OPTION...]",
        .description =
            "Solves a fixed suite by search alone on one thread, from the last pieces to the\n"
            "first. The total of nodes is the same for every kernel and machine, so it is a\n"
            "signature of the search.\n\n"
            "COMMAND reads positions, one to a row, and prints batch rows. It is started for\n"
            "each phase, without a shell, and so is our own batch. ratio is its time over\n"
            "ours, and cpu the same in processor time. It is also asked, untimed, about\n"
            "related positions, which show up a wrong key. Wrong answers or a crash end the\n"
            "run with status 1, and are traced to input that is easy to debug.\n"
            "--time-limit ends the run with status 3. --score counts faults, and goes on.",
        .options = rules_options() + json_option() +
                   std::vector<Option>{
                       kernel_option(),
                       {"threads", "N", "also measure the speed-up on N threads"},
                       {"against", "COMMAND", "check and time another solver"},
                       {"pieces", "A-B", "only the positions with A to B pieces on the board"},
                       {"score", "", "count its wrong and missing answers by phase, and go on"},
                       {"time-limit", "SECONDS", "for each run of the other solver (default 120)"},
                       {"weak", "", "outcomes only, from both solvers"},
                       {"scale", "PERCENT", "of the usual number of positions"},
                       {"suite", "FILE", "these positions instead, as batch reads them"}} +
                   reading_options(),
        .examples = {"bench", "bench --threads 8 --json",
                     "bench --against ./my-solver --pieces 9-14 --scale 10",
                     "bench --against ./my-mcts --weak --score --suite positions.tsv"},
        .run = run_bench};
});

}  // namespace
}  // namespace quarto::cli::bench
