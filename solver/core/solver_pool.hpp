// Solvers for the rule sets asked about most recently.
#pragma once

#include <list>
#include <mutex>

#include "quarto/solver.hpp"

namespace quarto {

class SolverPool {
public:
    /// The solvers share the settings' hash size.
    explicit SolverPool(Settings settings, std::size_t capacity = 4);

    /// From any thread.
    std::shared_ptr<const Solver> get(const Rules& rules);

private:
    Settings settings_;
    std::size_t capacity_;
    std::mutex mutex_;
    std::list<std::shared_ptr<const Solver>> recent_;  // the latest first
};

}  // namespace quarto
