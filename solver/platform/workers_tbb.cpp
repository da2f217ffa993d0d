#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <optional>

#include "base/settings.hpp"
#include "platform/machine.hpp"
#include "platform/workers.hpp"

namespace quarto {
namespace {

unsigned visible_cores() { return static_cast<unsigned>(tbb::info::default_concurrency()); }

}  // namespace

struct Workers::Arena {
    explicit Arena(unsigned threads) : arena(static_cast<int>(threads)) {
        // An arena alone gets no more threads than there are cores. The least allowance in the
        // process holds for all arenas, so each asks for the most that any may need.
        if (threads > visible_cores()) {
            allowance.emplace(tbb::global_control::max_allowed_parallelism, most_threads);
        }
    }

    std::optional<tbb::global_control> allowance;
    tbb::task_arena arena;
};

void in_parallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    // Isolated from oneTBB's own cancellation: were a caller's loop cancelled, calls would be
    // skipped unseen, and "no move succeeded" would be stored as a fact.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::parallel_for(std::size_t{0}, count, work, tbb::simple_partitioner(), context);
}

unsigned Workers::available(unsigned asked) {
    if (asked != 0) return asked;
    static const std::uint64_t quota = group_limits().cores;  // which oneTBB does not heed
    return static_cast<unsigned>(std::min<std::uint64_t>({visible_cores(), quota, most_threads}));
}

void Workers::run(const std::function<void()>& work) const {
    std::call_once(started_, [&] { arena_ = std::make_shared<Arena>(count()); });
    arena_->arena.execute([&] { tbb::this_task_arena::isolate(work); });
}

void Workers::stream(const std::function<Item()>& next) const {
    using Mode = tbb::filter_mode;
    const auto take = [&](tbb::flow_control& flow) {
        Item item = next();
        if (!item) flow.stop();
        return item;
    };
    const auto call = [](const auto& function) { return function(); };
    // Enough in flight that one slow item does not leave the other threads idle.
    run([&] {
        tbb::parallel_pipeline(std::size_t{128} * count(),
                               tbb::make_filter<void, Item>(Mode::serial_in_order, take) &
                                   tbb::make_filter<Item, Delivery>(Mode::parallel, call) &
                                   tbb::make_filter<Delivery, void>(Mode::serial_in_order, call));
    });
}

}  // namespace quarto
