#include "search/transposition_table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "platform/pages.hpp"
#include "quarto/error.hpp"

namespace quarto::search {

TranspositionTable::TranspositionTable(std::size_t bytes)
    : index_bits_(std::countr_zero(std::bit_floor(std::max(bytes, smallest)) / sizeof(Bucket))),
      pages_(map_pages(this->bytes())),
      buckets_(static_cast<Bucket*>(pages_.get())) {
    if (pages_) return;
    throw ResourceError(
        fmt::format("not enough memory for a transposition table of {} MB", this->bytes() >> 20));
}

void TranspositionTable::store(Key key, int empty_squares, ScoreRange range) {
    auto& slots = bucket(key).slots;
    std::atomic<std::uint64_t>* target = slots.data();
    int least_worth = 16;
    for (auto& slot : slots) {
        const Entry entry(slot.load(std::memory_order_relaxed));
        if (entry.holds(tag(key))) {
            range = {std::max(range.lower, entry.range().lower),
                     std::min(range.upper, entry.range().upper)};
            target = &slot;
            break;
        }
        if (entry.worth() < least_worth) {
            least_worth = entry.worth();
            target = &slot;
        }
    }
    target->store(Entry(tag(key), empty_squares, range).word(), std::memory_order_relaxed);
}

}  // namespace quarto::search
