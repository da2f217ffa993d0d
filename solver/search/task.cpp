#include "search/task.hpp"

#include <optional>

#include "platform/workers.hpp"

namespace quarto::search {

bool Task::any_in_parallel(unsigned count, const std::function<bool(Task&, unsigned)>& attempt) {
    Split split{split_};
    std::array<std::optional<Task>, 16> finished;
    std::atomic<unsigned> next = 0;
    in_parallel(count, [&](std::size_t) {
        Task child(*control_);
        child.split_ = &split;
        if (child.cancelled()) return;
        const unsigned index = next.fetch_add(1, std::memory_order_relaxed);
        if (attempt(child, index) && !child.cancelled()) split.settled = true;
        finished[index] = child;
    });
    for (const auto& child : finished) {
        if (!child) continue;
        statistics += child->statistics;
        reported_ += child->reported_;
    }
    check_in();  // tasks too small to report add up
    return split.settled;
}

}  // namespace quarto::search
