#include "cli/serve/solver_cache.hpp"

#include <algorithm>

#include "search/searcher.hpp"

namespace quarto::cli {
namespace {

constexpr std::size_t capacity = 4;

}  // namespace

SolverCache::SolverCache(Settings settings) : settings_(std::move(settings)) {
    const std::size_t total =
        settings_.hash_mb == 0 ? search::Searcher::default_hash_mb : settings_.hash_mb;
    settings_.hash_mb = std::max<std::size_t>(1, total / capacity);
    get(Rules());
}

std::shared_ptr<const Solver> SolverCache::get(const Rules& rules) {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find(recent_, rules, &Solver::rules);
    if (found == recent_.end()) {
        recent_.push_front(std::make_shared<const Solver>(rules, settings_));
        if (recent_.size() > capacity) recent_.pop_back();
    } else {
        recent_.splice(recent_.begin(), recent_, found);
    }
    return recent_.front();
}

}  // namespace quarto::cli
