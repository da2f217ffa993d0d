// The threads that work out answers. Asio's own pool hangs if one of its threads cannot start.
#pragma once

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <functional>
#include <thread>
#include <vector>

#include "quarto/error.hpp"

namespace quarto::cli {

/// Runs the handlers for a while, or until it is stopped. One that throws loses its own connection,
/// and no other.
template <class Run>
void despite_failures(Run run) {
    for (;;) {
        try {
            return run();
        } catch (const std::exception&) {
            continue;
        }
    }
}

class Pool {
public:
    /// Throws ResourceError if they cannot all start.
    explicit Pool(std::size_t count) {
        try {
            while (threads_.size() < count)
                threads_.emplace_back([this] { despite_failures([this] { tasks_.run(); }); });
        } catch (const std::exception& error) {
            stop();
            throw ResourceError(std::string("cannot start the server's threads: ") + error.what());
        }
    }
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;
    ~Pool() { stop(); }

    void post(std::function<void()> task) { boost::asio::post(tasks_, std::move(task)); }

    /// Waits for the tasks that have begun, and drops the others.
    void stop() {
        tasks_.stop();
        for (std::thread& thread : threads_) thread.join();
        threads_.clear();
    }

private:
    boost::asio::io_context tasks_;
    boost::asio::executor_work_guard<boost::asio::io_context::executor_type> stay_{
        tasks_.get_executor()};
    std::vector<std::thread> threads_;
};

}  // namespace quarto::cli
