// bench: the search's speed on a built-in suite, alone or beside another solver.
#include <fmt/core.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "api/json.hpp"
#include "base/settings.hpp"
#include "cli/bench/suite.hpp"
#include "cli/match/process.hpp"
#include "cli/options/options.hpp"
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
    double their_seconds = 0;

    void add(const Figures& other) {
        positions += other.positions;
        nodes += other.nodes;
        seconds += other.seconds;
        threaded_seconds += other.threaded_seconds;
        our_seconds += other.our_seconds;
        their_seconds += other.their_seconds;
    }
    [[nodiscard]] double nodes_per_second() const { return static_cast<double>(nodes) / seconds; }
};

class Bench {
public:
    explicit Bench(const Arguments& arguments)
        : rules_(read_rules(arguments)),
          settings_(read_settings(arguments)),
          against_(arguments.text("against")),
          percent_(arguments.number("scale", 1, 10'000).value_or(100)),
          json_(arguments.has("json")) {
        static_cast<void>(arguments.operands(0));
        if (against_) split_command(*against_);  // to refuse it before any work is done
        settings_.threads = std::max(settings_.threads, 1U);
        settings_.use_tables = false;
        kernel_ = kernel_names.at(static_cast<std::size_t>(kernel_of(Solver(rules_, settings_))));
    }

    Status run() {
        if (!json_) print_heading();
        Json phases = Json::array();
        Figures total{"all"};
        for (const SuitePhase& phase : make_suite(rules_, percent_)) {
            flush_output();
            const auto figures = measure(phase);
            if (!figures) return Status::interrupted;
            total.add(*figures);
            phases.push_back(to_json(*figures));
            if (!json_) print(to_row(*figures));
        }
        if (!json_) {
            print(fmt::format("{}\nSignature: {}\n", to_row(total), total.nodes));
            if (against_) print("The other solver's answers all agree.\n");
            return Status::done;
        }
        print(json_line({{"version", version()},
                         {"cpu", processor_name()},
                         {"kernel", kernel_},
                         {"rules", to_string(rules_.layout())},
                         {"traits", names(rules_.traits())},
                         {"threads", settings_.threads},
                         {"phases", phases},
                         {"total", to_json(total)},
                         {"signature", total.nodes}}));
        return Status::done;
    }

private:
    [[nodiscard]] bool threaded() const { return settings_.threads > 1; }

    [[nodiscard]] std::optional<Figures> measure(const SuitePhase& phase) const {
        const auto alone = run_phase(rules_, on_one_thread(settings_), phase);
        if (!alone) return std::nullopt;
        Figures figures{phase.pieces, phase.positions.size(), alone->nodes, alone->seconds};
        if (threaded()) {
            const auto together = run_phase(rules_, settings_, phase);
            if (!together) return std::nullopt;
            figures.threaded_seconds = together->seconds;
        }
        if (!against_) return figures;
        try {
            figures.their_seconds = time_program(*against_, phase, alone->values);
            figures.our_seconds = time_program(own_command(), phase, alone->values);
        } catch (const ResourceError&) {
            if (interrupted()) return std::nullopt;
            throw;
        }
        return figures;
    }

    [[nodiscard]] std::string own_command() const {
        std::string program;
        for (const char c : std::filesystem::read_symlink("/proc/self/exe").string()) {
            program += {'\\', c};
        }
        return fmt::format("{} batch --no-table --rules {} --traits {} --kernel {} --threads {}",
                           program, to_string(rules_.layout()), to_string(rules_.traits()), kernel_,
                           settings_.threads);
    }

    void print_heading() const {
        print(fmt::format("quarto-solver {}, {} kernel, {}\n{}\n\n", version(), kernel_,
                          in_words(rules_), processor_name()));
        print(fmt::format("pieces positions       nodes  seconds Mnodes/s{}{}\n",
                          threaded() ? fmt::format("{:>5} thr", settings_.threads) : "",
                          against_ ? "    ours   theirs  ratio" : ""));
    }

    [[nodiscard]] std::string to_row(const Figures& f) const {
        std::string row = fmt::format("{:>6} {:9} {:11} {:8.3f} {:8.1f}", f.pieces, f.positions,
                                      f.nodes, f.seconds, f.nodes_per_second() / 1e6);
        if (threaded()) row += fmt::format(" {:7.2f}x", f.seconds / f.threaded_seconds);
        if (against_) {
            row += fmt::format(" {:7.3f} {:8.3f} {:6.1f}", f.our_seconds, f.their_seconds,
                               f.their_seconds / f.our_seconds);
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
        if (against_) {
            json["our_seconds"] = f.our_seconds;
            json["their_seconds"] = f.their_seconds;
            json["ratio"] = f.their_seconds / f.our_seconds;
        }
        return json;
    }

    Rules rules_;
    Settings settings_;
    std::optional<std::string> against_;
    std::uint64_t percent_;
    bool json_;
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
            "COMMAND reads positions, one to a line, and prints batch rows. It is started\n"
            "once for each phase, without a shell, and so is our own batch. The ratio is its\n"
            "time over ours. A wrong answer ends the run with status 1.",
        .options = rules_options() + json_option() +
                   std::vector<Option>{kernel_option,
                                       {"threads", "N", "also measure the speed-up on N threads"},
                                       {"against", "COMMAND", "check and time another solver"},
                                       {"scale", "PERCENT", "of the usual number of positions"}},
        .examples = {"bench", "bench --threads 8 --json", "bench --against ./my-solver --scale 10"},
        .run = [](const Arguments& arguments) { return Bench(arguments).run(); }};
});

}  // namespace
}  // namespace quarto::cli
