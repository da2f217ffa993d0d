#include "contest/mistakes.hpp"

#include <algorithm>

namespace quarto {
namespace {

/// The lower, the worse.
std::pair<int, int> rank(const Mistake& mistake) {
    const Value played = mistake.value, best = mistake.best_value;
    return {
        static_cast<int>(played.outcome) - static_cast<int>(best.outcome),
        std::min(played.distance.value_or(Square::count), best.distance.value_or(Square::count))};
}

}  // namespace

void WorstMistakes::add(Mistake mistake) {
    constexpr std::size_t most_kept = 5;
    if (std::ranges::find(kept_, mistake.position(), &Mistake::position) != kept_.end()) return;
    const auto place = std::ranges::upper_bound(kept_, rank(mistake), {}, rank);
    kept_.insert(place, std::move(mistake));
    if (kept_.size() > most_kept) kept_.pop_back();
}

}  // namespace quarto
