// bench: the search's speed on a built-in suite, alone or beside another solver.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "api/json.hpp"
#include "base/settings.hpp"
#include "cli/bench/rival.hpp"
#include "cli/match/process.hpp"
#include "cli/options/options.hpp"
#include "cli/options/position_input.hpp"
#include "cli/terminal/render.hpp"
#include "cli/terminal/terminal.hpp"
#include "core/ask.hpp"
#include "platform/machine.hpp"

namespace quarto::cli {
namespace {

/// The figures of a phase, or their sums.
struct Figures {
    std::string pieces;
    std::size_t positions = 0;
    std::uint64_t nodes = 0;
    double seconds = 0;
    double threaded_seconds = 0;
    double our_seconds = 0;  // as a process, like the other solver
    Marks theirs{};

    void add(const Figures& other) {
        positions += other.positions;
        nodes += other.nodes;
        seconds += other.seconds;
        threaded_seconds += other.threaded_seconds;
        our_seconds += other.our_seconds;
        theirs.right += other.theirs.right;
        theirs.wrong += other.theirs.wrong;
        theirs.seconds += other.theirs.seconds;
    }
    [[nodiscard]] double nodes_per_second() const { return static_cast<double>(nodes) / seconds; }
    [[nodiscard]] std::size_t unanswered() const { return positions - theirs.right - theirs.wrong; }
    [[nodiscard]] double accuracy() const {
        return static_cast<double>(theirs.right) / static_cast<double>(positions);
    }
};

struct Startup {
    double ours = 0;
    double theirs = 0;
};

std::vector<SuitePhase> chosen_suite(const Arguments& arguments, const Rules& rules) {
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

class Bench {
public:
    explicit Bench(const Arguments& arguments)
        : rules_(read_rules(arguments)),
          settings_(read_settings(arguments)),
          against_(arguments.text("against")),
          marking_{.weak = arguments.has("weak"),
                   .inexact = arguments.has("score"),
                   .max_seconds = arguments.seconds("time-limit").value_or(120)},
          json_(arguments.has("json")) {
        static_cast<void>(arguments.operands(0));
        if (against_) split_command(*against_);  // to refuse it before any work is done
        if (marking_.inexact && !against_) throw InputError("--score needs --against");
        if (arguments.has("time-limit") && !against_)
            throw InputError("--time-limit needs --against");
        suite_ = chosen_suite(arguments, rules_);
        settings_.threads = std::max(settings_.threads, 1U);
        settings_.use_tables = false;
        kernel_ = kernel_names.at(static_cast<std::size_t>(kernel_of(Solver(rules_, settings_))));
    }

    Status run() {
        try {
            return run_suite();
        } catch (const OutOfTime& error) {
            print_error(error.what());
            return status_after(true);
        } catch (const ResourceError&) {
            if (interrupted()) return Status::interrupted;
            throw;
        }
    }

private:
    Status run_suite() {
        if (!json_) print_heading();
        Json phases = Json::array();
        Figures total{"all"};
        for (const SuitePhase& phase : suite_) {
            flush_output();
            const auto figures = measure(phase);
            if (!figures) return Status::interrupted;
            total.add(*figures);
            phases.push_back(to_json(*figures));
            if (!json_) print(to_row(*figures));
        }
        const Startup startup = measure_startup();
        if (!json_) {
            print(fmt::format("{}\nSignature: {}\n", to_row(total), total.nodes));
            if (against_) {
                print(fmt::format(
                    "Start-up, which each phase includes: ours {:.3f} s, theirs {:.3f} s.\n",
                    startup.ours, startup.theirs));
            }
            if (racing()) print("The other solver's answers all agree.\n");
            return Status::done;
        }
        Json json{{"version", version()}, {"cpu", processor_name()}, {"kernel", kernel_}};
        json.update(rules_json(rules_));
        if (marking_.weak) json["weak"] = true;
        if (against_) {
            json.update({{"against", *against_},
                         {"time_limit", *marking_.max_seconds},
                         {"our_startup_seconds", startup.ours},
                         {"their_startup_seconds", startup.theirs}});
        }
        json.update({{"threads", settings_.threads},
                     {"phases", phases},
                     {"total", to_json(total)},
                     {"signature", total.nodes}});
        print(json_line(json));
        return Status::done;
    }

    [[nodiscard]] bool threaded() const { return settings_.threads > 1; }
    /// Only a solver that must be right gets a ratio.
    [[nodiscard]] bool racing() const { return against_ && !marking_.inexact; }

    [[nodiscard]] std::optional<Figures> measure(const SuitePhase& phase) const {
        const auto alone = run_phase(rules_, on_one_thread(settings_), phase, marking_.weak);
        if (!alone) return std::nullopt;
        Figures figures{phase.pieces, phase.positions.size(), alone->nodes, alone->seconds};
        if (threaded()) {
            const auto together = run_phase(rules_, settings_, phase, marking_.weak);
            if (!together) return std::nullopt;
            figures.threaded_seconds = together->seconds;
        }
        if (!against_) return figures;
        figures.theirs = mark_program(*against_, phase, alone->values, marking_);
        if (racing())
            figures.our_seconds =
                mark_program(own_command(), phase, alone->values, unhurried()).seconds;
        return figures;
    }

    [[nodiscard]] Startup measure_startup() const {
        if (!against_) return {};
        return {startup_seconds(own_command(), rules_, unhurried()),
                startup_seconds(*against_, rules_, marking_)};
    }

    /// The time limit is for the other solver alone.
    [[nodiscard]] Marking unhurried() const { return {marking_.weak, false, std::nullopt}; }

    [[nodiscard]] std::string own_command() const {
        std::string program;
        for (const char c : own_path()) {
            program += {'\\', c};
        }
        return fmt::format("{} batch --no-table --lines {} --traits {} --kernel {} --threads {}{}",
                           program, lines_text(rules_), to_string(rules_.traits()), kernel_,
                           settings_.threads, marking_.weak ? " --weak" : "");
    }

    void print_heading() const {
        print(fmt::format("quarto-solver {}, {} kernel, {}{}\n{}\n\n", version(), kernel_,
                          in_words(rules_), marking_.weak ? ", outcomes only" : "",
                          processor_name()));
        print(fmt::format("pieces positions       nodes  seconds Mnodes/s{}{}{}\n",
                          threaded() ? fmt::format("{:>5} thr", settings_.threads) : "",
                          racing() ? "    ours   theirs  ratio" : "",
                          marking_.inexact ? "   theirs  wrong no answer   right" : ""));
    }

    [[nodiscard]] std::string to_row(const Figures& f) const {
        std::string row = fmt::format("{:>6} {:9} {:11} {:8.3f} {:8.1f}", f.pieces, f.positions,
                                      f.nodes, f.seconds, f.nodes_per_second() / 1e6);
        if (threaded()) row += fmt::format(" {:7.2f}x", f.seconds / f.threaded_seconds);
        if (racing()) {
            row += fmt::format(" {:7.3f} {:8.3f} {:6.1f}", f.our_seconds, f.theirs.seconds,
                               f.theirs.seconds / f.our_seconds);
        }
        if (marking_.inexact) {
            // 100% must mean all.
            row += fmt::format(
                " {:8.3f} {:6} {:9} {:6.1f}%", f.theirs.seconds, f.theirs.wrong, f.unanswered(),
                std::min(100 * f.accuracy(), f.theirs.right < f.positions ? 99.9 : 100));
        }
        return row + '\n';
    }

    [[nodiscard]] Json to_json(const Figures& f) const {
        Json json{{"pieces", f.pieces},
                  {"positions", f.positions},
                  {"nodes", f.nodes},
                  {"seconds", f.seconds},
                  {"nodes_per_second", f.nodes_per_second()}};
        if (threaded()) json["speedup"] = f.seconds / f.threaded_seconds;
        if (racing()) {
            json["our_seconds"] = f.our_seconds;
            json["their_seconds"] = f.theirs.seconds;
            json["ratio"] = f.theirs.seconds / f.our_seconds;
        }
        if (marking_.inexact) {
            json.update({{"their_seconds", f.theirs.seconds},
                         {"right", f.theirs.right},
                         {"wrong", f.theirs.wrong},
                         {"unanswered", f.unanswered()},
                         {"accuracy", f.accuracy()}});
        }
        return json;
    }

    Rules rules_;
    Settings settings_;
    std::optional<std::string> against_;
    Marking marking_;
    bool json_;
    std::vector<SuitePhase> suite_;
    std::string kernel_;
};

const Registration bench_command([] {
    return Command{
        .name = "bench",
        .topic = Topic::research,
        .summary = "measure the search, alone or against another solver",
        .usage = "[OPTION...]",
        .description =
            "Solves a fixed suite by search alone on one thread. The total of nodes is the\n"
            "same for every kernel and machine, so it is a signature of the search.\n\n"
            "COMMAND reads positions, one to a row, and prints batch rows. It is started\n"
            "once for each phase, without a shell, and so is our own batch. The ratio is its\n"
            "time over ours. A wrong answer ends the run with status 1. With --score it\n"
            "is counted instead, and so is an answer that is missing or \"unknown\".\n"
            "--time-limit ends the run with status 3, or with --score only that phase.",
        .options =
            rules_options() + json_option() +
            std::vector<Option>{
                kernel_option(),
                {"threads", "N", "also measure the speed-up on N threads"},
                {"against", "COMMAND", "check and time another solver"},
                {"score", "", "count its wrong answers by phase, and go on"},
                {"time-limit", "SECONDS", "for the other solver, in each phase (default 120)"},
                {"weak", "", "outcomes only, from both solvers"},
                {"scale", "PERCENT", "of the usual number of positions"},
                {"suite", "FILE", "these positions instead, as batch reads them"}} +
            reading_options(),
        .examples = {"bench", "bench --threads 8 --json", "bench --against ./my-solver --scale 10",
                     "bench --against ./my-mcts --weak --score --suite positions.tsv"},
        .run = [](const Arguments& arguments) { return Bench(arguments).run(); }};
});

}  // namespace
}  // namespace quarto::cli
