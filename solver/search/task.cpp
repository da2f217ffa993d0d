#include "search/task.hpp"

#include <mutex>

#include "platform/workers.hpp"

namespace quarto::search {

Score Task::best_in_parallel(unsigned count, Score target,
                             const std::function<Score(Task&, std::size_t)>& attempt) {
    Split split{split_};
    std::atomic<std::size_t> next = 0;
    std::mutex adding;
    Score best = -16;
    in_parallel(count, [&](std::size_t) {
        Task child(*control_);
        child.split_ = &split;
        if (child.cancelled()) return;
        const Score score = attempt(child, next.fetch_add(1, std::memory_order_relaxed));
        const std::scoped_lock lock(adding);
        statistics += child.statistics;
        reported_ += child.reported_;
        if (child.cancelled()) return;
        best = std::max(best, score);
        if (best >= target) split.settled = true;
    });
    check_in();  // tasks too small to report add up
    return best;
}

}  // namespace quarto::search
