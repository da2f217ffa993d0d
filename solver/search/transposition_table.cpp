#include "search/transposition_table.hpp"

#include <fmt/core.h>
#include <sys/mman.h>

#include <algorithm>

#include "quarto/error.hpp"

namespace quarto::search {

TranspositionTable::TranspositionTable(std::size_t bytes)
    : index_bits_(std::countr_zero(std::bit_floor(std::max(bytes, smallest)) / sizeof(Bucket))) {
    void* memory =
        mmap(nullptr, this->bytes(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) {
        throw ResourceError(fmt::format("not enough memory for a transposition table of {} MB",
                                        this->bytes() >> 20));
    }
#ifdef MADV_HUGEPAGE
    madvise(memory, this->bytes(), MADV_HUGEPAGE);  // only advice: it may fail
#endif
    buckets_ = static_cast<Bucket*>(memory);
}

TranspositionTable::~TranspositionTable() { munmap(buckets_, bytes()); }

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
