// The limits, progress reports and counts of one call to the solver.
#pragma once

#include <atomic>
#include <chrono>
#include <mutex>

#include "quarto/solver.hpp"

namespace quarto::search {

class Control {
public:
    /// The query must outlive the control.
    explicit Control(const Query& query) : query_(query) {}

    [[nodiscard]] const Query& query() const { return query_; }
    [[nodiscard]] double seconds() const {
        return std::chrono::duration<double>(Clock::now() - start_).count();
    }

    /// Once true, it stays true.
    [[nodiscard]] bool stopped() const { return stopped_.load(std::memory_order_relaxed); }

    /// Takes note of new work, checks the limits and reports progress. Any thread may call it,
    /// about once a millisecond. Returns `stopped()`.
    bool poll(std::uint64_t new_nodes = 0);

    /// The totals of finished searches. Not for use from several threads at once.
    [[nodiscard]] Statistics& statistics() { return statistics_; }

private:
    using Clock = std::chrono::steady_clock;

    const Query& query_;
    Clock::time_point start_ = Clock::now();
    std::atomic<bool> stopped_ = false;
    Statistics statistics_;  // also keeps the flag that all threads read off the line they write
    std::atomic<std::uint64_t> nodes_ = 0;
    std::mutex reporting_;
    double last_report_ = 0;
};

}  // namespace quarto::search
