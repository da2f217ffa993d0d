// The limits, cancellation and progress of a piece of work, be it one search or a table's build.
#pragma once

#include <atomic>
#include <chrono>
#include <mutex>
#include <string_view>

#include "quarto/query.hpp"
#include "quarto/statistics.hpp"

namespace quarto {

/// How far one stage of long work has come.
struct Step {
    std::string_view stage;  ///< "Searching layer 6"
    double fraction;
    double seconds_left;
};

class Control {
public:
    using Report = std::function<void(const Step&)>;

    /// The clock starts now. `report` is called by one thread at a time.
    explicit Control(Query query = {}, Report report = {})
        : query_(std::move(query)), report_(std::move(report)) {}
    /// A part of larger work. It stops at its own limits and at the whole's, which counts its
    /// nodes. Only with a time limit of its own does it read the clock; else it keeps the whole's
    /// time.
    Control(Control& whole, Query own)
        : query_(std::move(own)),
          whole_(&whole),
          start_(query_.max_seconds ? Clock::now() : whole.start_) {}

    [[nodiscard]] const Query& query() const { return query_; }
    [[nodiscard]] double seconds() const {
        return std::chrono::duration<double>(Clock::now() - start_).count();
    }

    /// What the latest poll found. Once true, it stays true.
    [[nodiscard]] bool stopped() const { return stopped_.load(std::memory_order_relaxed); }

    /// Takes note of new work, checks the limits and reports progress. Any thread may call it,
    /// about once a millisecond. Returns `stopped()`.
    bool poll(std::uint64_t new_nodes = 0) { return check(new_nodes, false); }
    /// The same for work of a microsecond, which the clock would slow: progress waits for many
    /// nodes.
    bool glance(std::uint64_t new_nodes = 0) { return check(new_nodes, true); }
    /// While it is held, only cancellation stops the work. Any thread may call it.
    void hold_limits(bool held) { held_.store(held, std::memory_order_relaxed); }
    /// The nodes that polls have told of. They are counted only if the query has a use for them.
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
    /// Any thread may call it.
    void report(const Step& step);

    /// The totals of finished searches. Threads that search side by side each take a part.
    [[nodiscard]] Statistics& statistics() { return statistics_; }

private:
    using Clock = std::chrono::steady_clock;

    bool check(std::uint64_t new_nodes, bool is_glance);
    void show_progress();

    Query query_;
    Report report_;
    Control* whole_ = nullptr;
    Clock::time_point start_ = Clock::now();
    std::atomic<bool> stopped_ = false;
    std::atomic<bool> held_ = false;
    Statistics statistics_;  // also keeps the flag that all threads read off the line they write
    std::atomic<std::uint64_t> nodes_ = 0;
    std::mutex reporting_;
    double last_report_ = 0;
};

}  // namespace quarto
