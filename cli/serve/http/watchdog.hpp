// Cancels the work of requests that have had their time, or that nobody waits for any more.
#pragma once

#include <list>
#include <mutex>

#include "cli/serve/http/connection.hpp"

namespace quarto::cli {

class Watchdog {
public:
    /// A request is watched for as long as this lives.
    class Watch {
    public:
        Watch(Watchdog& watchdog, const Connection& connection)
            : watchdog_(watchdog), connection_(connection) {
            const std::scoped_lock lock(watchdog_.mutex_);
            watchdog_.watches_.push_back(this);
        }
        Watch(const Watch&) = delete;
        Watch& operator=(const Watch&) = delete;
        ~Watch() {
            const std::scoped_lock lock(watchdog_.mutex_);
            watchdog_.watches_.remove(this);
        }

        [[nodiscard]] const std::atomic<bool>& cancelled() const { return cancelled_; }

    private:
        friend Watchdog;

        Watchdog& watchdog_;
        const Connection& connection_;
        std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
        std::atomic<bool> cancelled_ = false;
    };

    explicit Watchdog(double seconds) : limit_(seconds) {}

    /// To be called often.
    void patrol(bool cancel_all) {
        const std::scoped_lock lock(mutex_);
        for (Watch* watch : watches_) {
            const bool late = std::chrono::steady_clock::now() - watch->start_ >= limit_;
            if (cancel_all || late || watch->connection_.hung_up()) watch->cancelled_ = true;
        }
    }

private:
    std::chrono::duration<double> limit_;
    std::mutex mutex_;
    std::list<Watch*> watches_;
};

}  // namespace quarto::cli
