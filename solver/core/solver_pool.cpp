#include "core/solver_pool.hpp"

#include <algorithm>

#include "base/settings.hpp"

namespace quarto {

SolverPool::SolverPool(Settings settings, std::size_t capacity)
    : settings_(std::move(settings)), capacity_(capacity) {
    const std::size_t total = settings_.hash_mb == 0 ? default_hash_mb : settings_.hash_mb;
    settings_.hash_mb = std::max<std::size_t>(1, total / capacity);
}

std::shared_ptr<const Solver> SolverPool::get(const Rules& rules) {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find(recent_, rules, &Solver::rules);
    if (found == recent_.end()) {
        recent_.push_front(std::make_shared<const Solver>(rules, settings_));
        if (recent_.size() > capacity_) recent_.pop_back();
    } else {
        recent_.splice(recent_.begin(), recent_, found);
    }
    return recent_.front();
}

}  // namespace quarto
