// Tasks and their control, from many threads. scripts/checks/threads runs this under
// ThreadSanitizer.
#include "search/task.hpp"

#include <doctest/doctest.h>

#include <thread>
#include <vector>

namespace quarto::search {
namespace {

/// A tree with three levels of four tasks. Each leaf is 60,000 nodes, and scores its number mod 7.
Score best_leaf(Task& task, Score target, int levels = 3, int number = 0) {
    if (levels == 0) {
        task.statistics.boards[0] += 60'000;
        task.check_in();
        return number % 7;
    }
    return task.best_in_parallel(4, target, [&](Task& child, std::size_t i) {
        return best_leaf(child, target, levels - 1, 4 * number + static_cast<int>(i));
    });
}

TEST_CASE("tasks that all fail give the best score, and every node is counted once") {
    Control control({.max_nodes = UINT64_MAX});
    Task task(control);
    CHECK(best_leaf(task, 7) == 6);
    task.report();
    CHECK(task.statistics.nodes() == 64 * 60'000);
    CHECK(control.nodes() == 64 * 60'000);
}

TEST_CASE("a success cancels its siblings, but not its parent") {
    for (int round = 0; round < 20; ++round) {
        Control control;
        Task task(control);
        CHECK(best_leaf(task, 5) >= 5);
        CHECK(!task.cancelled());
    }
}

TEST_CASE("a limit or another thread stops the parts of a whole, which report one at a time") {
    std::atomic<bool> cancel = false;
    int steps = 0;  // no atomic: the control must keep the calls apart
    Control whole({.max_nodes = UINT64_MAX, .cancel = &cancel}, [&](const Step&) { ++steps; });
    std::atomic<int> stopped_alone = 0;
    std::vector<std::thread> threads;
    threads.reserve(4);
    for (int i = 0; i < 4; ++i) {
        threads.emplace_back([&] {
            Control limited(whole, {.max_nodes = 100'000});
            Task first(limited);
            best_leaf(first, 7);
            whole.report({"a part", 0, 0});
            if (first.cancelled() && !whole.stopped()) ++stopped_alone;
            Control unlimited(whole, {});
            for (Task task(unlimited); !task.cancelled();) best_leaf(task, 7, 1);
        });
    }
    while (stopped_alone < 4) {
        whole.hold_limits(false);
        std::this_thread::yield();
    }
    cancel = true;
    for (std::thread& thread : threads) thread.join();
    CHECK(steps == 4);
    CHECK(whole.stopped());
}

}  // namespace
}  // namespace quarto::search
