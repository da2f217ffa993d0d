// Solvers for the rule sets asked about most recently. There are 45, too many to keep them all.
#pragma once

#include <list>
#include <mutex>

#include "quarto/solver.hpp"

namespace quarto::cli {

class SolverCache {
public:
    /// The solvers share the settings' hash size. Throws if no solver can be made with them.
    explicit SolverCache(Settings settings);

    /// From any thread.
    std::shared_ptr<const Solver> get(const Rules& rules);

private:
    Settings settings_;
    std::mutex mutex_;
    std::list<std::shared_ptr<const Solver>> recent_;  // the latest first
};

}  // namespace quarto::cli
