// A prediction, not a measurement, of the parallel search on many cores.
//
// The model finds an outcome as the search does. From `split` empty squares up, the first turn runs
// alone, and if it fails the others, one of each symmetry class, run side by side until one
// succeeds. A smaller position is one task, which takes as long as it has nodes. All else is free:
// making and stealing tasks, the table, and the memory that the cores share.
//
//     work          the nodes on one core
//     chain         the most of those that must follow one another
//     brent_N       the speed-up on N cores by Brent's bound, time <= chain + (work - chain) / N,
//                   which takes it that more cores do no more work
//     simulated_N   the speed-up on N simulated cores, which do: they start turns that a sibling
//                   then makes needless, and positions that another core has not yet finished
#include <benchmark/benchmark.h>

#include <algorithm>
#include <deque>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <tuple>

#include "bench/probe.hpp"
#include "game/random.hpp"
#include "quarto/names.hpp"

namespace quarto {
namespace {

/// The questions that simulated cores ask. Each task is really searched only once.
class Workload {
public:
    /// A position up to symmetry, and a target.
    using Key = std::tuple<unsigned, decltype(CanonicalBoard::planes), Score>;
    struct Result {
        bool reached = false;
        std::uint64_t nodes = 0;
    };

    Workload(const Rules& rules, std::int64_t split)
        : probe_(rules, search::fitted_ordering(rules)),
          symmetries_(Symmetries::for_search(rules)),
          split_(split) {}

    [[nodiscard]] Key key(const Position& position, Score target) const {
        const CanonicalBoard board =
            symmetries_.canonical_board(position.cells(), position.occupied(), position.hand());
        return {board.occupied.bits(), board.planes, target};
    }
    [[nodiscard]] bool splits(const Position& position) const {
        return position.empty_squares().size() >= split_;
    }
    std::vector<Position> turns(const Position& position, Score target) {
        return probe_.turns(position, target);
    }
    Result task(const Position& position, Score target) {
        const auto [entry, is_new] = tasks_.try_emplace(key(position, target));
        if (is_new) {
            const Probe::Answer answer = probe_.prove(position, target);
            entry->second = {answer.reached, answer.work.nodes() + answer.work.last_fours};
        }
        return entry->second;
    }

private:
    Probe probe_;
    Symmetries symmetries_;
    std::int64_t split_;
    std::map<Key, Result> tasks_;
};

/// A core stays with a split while it has turns left, and then steals from the oldest.
class SimulatedCores {
public:
    struct Cost {
        std::uint64_t time = 0;
        std::uint64_t chain = 0;
        std::uint64_t tasks = 0;
    };

    static Cost solve(Workload& workload, int cores, const Position& position) {
        SimulatedCores machine(workload, cores);
        if (!machine.reaches(position, 1)) machine.reaches(position, 0);
        return machine.cost_;
    }

private:
    struct Node {
        std::shared_ptr<Node> parent;
        Position position;
        Score target;
        std::deque<Position> waiting{};
        int running = 0;
        bool reached = false;
        std::optional<std::uint64_t> first_chain{};
        std::uint64_t chain = 0;

        [[nodiscard]] bool wanted() const { return !reached && (!parent || parent->wanted()); }
        [[nodiscard]] bool has_work() const { return !waiting.empty() && wanted(); }
    };
    using Link = std::shared_ptr<Node>;

    SimulatedCores(Workload& workload, int cores) : workload_(workload), idle_(cores - 1) {}

    bool reaches(const Position& position, Score target) {
        start(nullptr, position, target);
        while (true) {
            const auto [time, node] = *endings_.begin();
            endings_.erase(endings_.begin());
            cost_.time = time;
            if (!node->parent) {
                cost_.chain += node->chain;
                return node->reached;
            }
            if (node->parent->wanted()) hand_up(*node);
            --node->parent->running;
            work_on(node->parent);
            steal();
        }
    }

    void start(const Link& parent, const Position& position, Score target) {
        const Link node = std::make_shared<Node>(Node{parent, position, target});
        if (const auto known = table_.find(workload_.key(position, target));
            known != table_.end()) {
            node->reached = known->second;
        } else if (workload_.splits(position)) {
            const auto turns = workload_.turns(position, target);
            node->waiting.assign(turns.begin(), turns.end());
            return work_on(node);
        } else {
            const auto [reached, nodes] = workload_.task(position, target);
            node->reached = reached;
            node->chain = nodes;
            ++cost_.tasks;
        }
        endings_.emplace(cost_.time + node->chain, node);
    }

    /// What a core does on coming to a node: starts a turn, ends the node, or falls idle.
    void work_on(const Link& node) {
        if (node->has_work()) {
            const Position next = node->waiting.front();
            node->waiting.pop_front();
            ++node->running;
            start(node, next, 1 - node->target);
        } else if (node->running == 0) {
            endings_.emplace(cost_.time, node);
        } else {
            ++idle_;
        }
    }

    void hand_up(const Node& child) {
        remember(child);
        Node& node = *child.parent;
        node.reached = !child.reached;
        node.chain = std::max(node.chain, node.first_chain.value_or(0) + child.chain);
        if (node.first_chain || node.reached) return;

        node.first_chain = child.chain;
        std::set<Workload::Key> classes;
        std::erase_if(node.waiting, [&](const Position& next) {
            return !classes.insert(workload_.key(next, child.target)).second;
        });
        if (idle_ > 0 || !endings_.empty()) splits_.push_back(child.parent);  // not on one core
    }

    void remember(const Node& node) {
        if (node.position.empty_squares().size() < search::remember_from) return;
        table_[workload_.key(node.position, node.target)] = node.reached;
        // A win is at least a draw, and a loss is no win.
        if (node.reached == (node.target == 1))
            table_[workload_.key(node.position, 1 - node.target)] = node.reached;
    }

    void steal() {
        while (idle_ > 0 && !splits_.empty()) {
            if (splits_.front()->has_work()) {
                --idle_;
                work_on(splits_.front());
            } else {
                splits_.pop_front();
            }
        }
    }

    Workload& workload_;
    int idle_;
    Cost cost_;
    std::map<Workload::Key, bool> table_;
    std::multimap<std::uint64_t, Link> endings_;  // by time, one for each busy core
    std::deque<Link> splits_;                     // oldest first
};

/// The positions are solved one after another, each with an empty table. Nodes are means.
void predicted_speed_up(benchmark::State& state) {
    const Rules rules(static_cast<Layout>(state.range(0)));
    const auto pieces = static_cast<int>(state.range(1));
    state.SetLabel(to_string(rules.layout()) + ", a prediction");
    Random random(1);
    std::vector<Position> positions(pieces == 0 ? 1 : 16);
    for (Position& position : positions)
        position = random_position(rules, pieces, pieces > 0, random);

    Workload workload(rules, state.range(2));
    const auto mean = [&](int cores) {
        std::array<double, 3> sums{};
        for (const Position& position : positions) {
            const auto cost = SimulatedCores::solve(workload, cores, position);
            sums[0] += static_cast<double>(cost.time) / static_cast<double>(positions.size());
            sums[1] += static_cast<double>(cost.chain) / static_cast<double>(positions.size());
            sums[2] += static_cast<double>(cost.tasks) / static_cast<double>(positions.size());
        }
        return sums;
    };
    for ([[maybe_unused]] const auto turn : state) {
        const auto [work, chain, tasks] = mean(1);
        state.counters = {{"work", work}, {"chain", chain}, {"nodes/task", work / tasks}};
        for (const int cores : {16, 64}) {
            const std::string count = std::to_string(cores);
            state.counters["brent_" + count] = work / (chain + (work - chain) / cores);
            state.counters["simulated_" + count] = work / mean(cores).front();
        }
    }
}
// With four pieces, also what finer tasks would give.
BENCHMARK(predicted_speed_up)
    ->ArgsProduct({{0, 1, 2}, {0}, {search::split_from}})
    ->ArgsProduct({{0, 1, 2}, {4}, {search::split_from, search::split_from - 1}})
    ->ArgNames({"rules", "pieces", "split"})
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace quarto
