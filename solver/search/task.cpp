#include "search/task.hpp"

#include <oneapi/tbb/parallel_for.h>

#include <optional>

namespace quarto::search {

bool Task::any_in_parallel(unsigned count, const std::function<bool(Task&, unsigned)>& attempt) {
    Split split{split_};
    std::array<std::optional<Task>, 16> finished;
    std::atomic<unsigned> next = 0;
    const auto run_next = [&](unsigned) {
        Task child(*control_);
        child.split_ = &split;
        if (child.cancelled()) return;
        const unsigned index = next.fetch_add(1, std::memory_order_relaxed);
        if (attempt(child, index) && !child.cancelled()) split.settled = true;
        finished[index] = child;
    };
    // Isolated from oneTBB's own cancellation: were a caller's loop cancelled, attempts would be
    // skipped unseen and "none succeeded" would be stored as a fact.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::parallel_for(0U, count, run_next, tbb::simple_partitioner(), context);
    for (const auto& child : finished) {
        if (!child) continue;
        statistics += child->statistics;
        reported_ += child->reported_;
    }
    check_in();  // tasks too small to report add up
    return split.settled;
}

}  // namespace quarto::search
