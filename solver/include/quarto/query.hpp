#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>

namespace quarto {

struct Progress {
    std::uint64_t nodes = 0;
    double seconds = 0;
};

/// What one call asks for, and when it gives up.
struct Query {
    bool weak = false;  ///< the outcome only, without distances
    std::optional<double> max_seconds{};
    /// Each thread looks at it about every 50,000 nodes, so a small limit is passed by far.
    std::optional<std::uint64_t> max_nodes{};
    /// Set it from any thread or a signal handler to stop the call.
    const std::atomic<bool>* cancel = nullptr;
    /// Called about ten times a second, from one of the solver's threads at a time.
    std::function<void(const Progress&)> on_progress{};
};

}  // namespace quarto
