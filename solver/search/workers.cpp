#include "search/workers.hpp"

#include <fmt/core.h>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/task_arena.h>

#include <optional>

#include "quarto/error.hpp"

namespace quarto::search {
namespace {

unsigned usable_cores() { return static_cast<unsigned>(tbb::info::default_concurrency()); }

}  // namespace

struct Workers::Arena {
    explicit Arena(unsigned threads) : arena(static_cast<int>(threads)) {
        // An arena alone gets no more threads than there are cores.
        if (threads > usable_cores()) {
            allowance.emplace(tbb::global_control::max_allowed_parallelism, threads);
        }
    }

    std::optional<tbb::global_control> allowance;
    tbb::task_arena arena;
};

Workers::Workers(unsigned threads) : count_(threads == 0 ? usable_cores() : threads) {
    if (threads > most) {
        throw InputError(fmt::format("{} threads are more than the limit of {}", threads, most));
    }
}

Workers::~Workers() = default;

void Workers::run(const std::function<void()>& work) const {
    std::call_once(started_, [&] { arena_ = std::make_unique<Arena>(count_); });
    arena_->arena.execute([&] { tbb::this_task_arena::isolate(work); });
}

}  // namespace quarto::search
