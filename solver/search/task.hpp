// One thread's share of a search, and how a node's moves are shared out.
#pragma once

#include <atomic>
#include <functional>

#include "base/control.hpp"
#include "game/score.hpp"

namespace quarto::search {

class Task {
public:
    explicit Task(Control& control) : control_(&control) {}

    Statistics statistics;

    /// Whether the answer is no longer wanted: the call was stopped, or a sibling of this task or
    /// of an ancestor has settled its node. Once true it stays true, so a result is sound if
    /// this is false after it was reached, and means nothing otherwise.
    [[nodiscard]] bool cancelled() const {
        for (const Split* split = split_; split != nullptr; split = split->parent) {
            if (split->settled.load(std::memory_order_relaxed)) return true;
        }
        return control_->stopped();
    }

    /// Reports to the control if much work has been done since the last report.
    void check_in() {
        if (statistics.nodes() - reported_ >= 50'000) report();
    }
    void report() {
        const std::uint64_t nodes = statistics.nodes();
        control_->poll(nodes - reported_);
        reported_ = nodes;
    }

    /// At the end of a search, however short.
    void finish() { control_->glance(statistics.nodes() - reported_); }

    /// The best score of the attempts. Each is a task; they start in order, and the first to reach
    /// the target cancels the rest.
    Score best_in_parallel(unsigned count, Score target,
                           const std::function<Score(Task&, std::size_t)>& attempt);

private:
    struct Split {
        const Split* parent;
        std::atomic<bool> settled = false;
    };

    Control* control_;
    const Split* split_ = nullptr;
    std::uint64_t reported_ = 0;
};

}  // namespace quarto::search
