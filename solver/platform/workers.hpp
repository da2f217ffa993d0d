// Threads: oneTBB's (workers_tbb.cpp), or the caller's alone (workers_serial.cpp).
#pragma once

#include <functional>
#include <memory>
#include <mutex>

#include "base/control.hpp"

namespace quarto {

/// Calls `work` with 0 to `count` - 1, each as a task for the workers that run the caller.
void in_parallel(std::size_t count, const std::function<void(std::size_t)>& work);

class Workers {
public:
    using Part = std::function<void(std::size_t)>;
    using Delivery = std::function<void()>;
    using Item = std::function<Delivery()>;

    /// 0 asks for as many as the process may use. No thread starts before it is needed.
    explicit Workers(unsigned threads);

    /// The first call asks the system, which takes a noticeable part of a short run.
    [[nodiscard]] unsigned count() const { return available(asked_); }

    /// Runs `work` so that the parallel loops in it use these threads. While it waits for its own
    /// tasks, the calling thread takes up no unrelated one.
    void run(const std::function<void()>& work) const;

    /// Calls `work` with 0 to `count` - 1. The calls start in order, and none starts once the
    /// control has stopped. Returns whether the control let all the work be done.
    bool for_each(Control& control, std::size_t count, const Part& work) const;
    /// The same, reported as a stage of which an earlier run did `earlier` parts.
    bool run_stage(Control& control, std::string_view stage, std::size_t count, const Part& work,
                   std::size_t earlier = 0) const;

    /// Takes items from `next` until one is null, runs them side by side, and then runs what they
    /// return in the items' order.
    void stream(const std::function<Item()>& next) const;

private:
    struct Arena;

    static unsigned available(unsigned asked);

    unsigned asked_;
    mutable std::once_flag started_;
    mutable std::shared_ptr<Arena> arena_;
};

}  // namespace quarto
