// Proven score ranges, shared between threads without locks.
//
// The table cannot return another board's entry. A key is the whole board, not a hash of it; the
// mix that scatters keys is invertible; and the bucket's index and the bits kept in the entry
// together are the whole mixed key. An entry is one atomic word, so it is never torn.
//
//     63                   16 15     12 11      6 5       0
//     [ rest of the mixed key ][ empty - 1 ][ upper ][ lower ]     all zero: unused
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "game/score.hpp"
#include "game/symmetry.hpp"

namespace quarto::search {

/// A board with at most 11 pieces: 16 bits of occupancy and four planes of 11.
class Key {
public:
    static constexpr int most_pieces = 11;
    static constexpr int bits = 16 + 4 * most_pieces;

    Key() = default;
    explicit Key(const CanonicalBoard& board) {
        for (const std::uint32_t plane : board.planes) mixed_ = mixed_ << most_pieces | plane;
        mixed_ = mixed_ << 16 | board.occupied.bits();
        // Each step can be undone: an odd multiplier, then the high half folded into the low.
        mixed_ = mixed_ * 0x9e37'79b9'7f4a'7c15 & ((std::uint64_t{1} << bits) - 1);
        mixed_ ^= mixed_ >> (bits / 2);
    }

    [[nodiscard]] std::uint64_t mixed() const { return mixed_; }
    bool operator==(const Key&) const = default;

private:
    std::uint64_t mixed_ = 0;
};

class TranspositionTable {
public:
    static constexpr std::size_t smallest = std::size_t{1} << 17;

    /// Takes the largest power of two within `bytes`, and at least `smallest`. The system hands
    /// the memory over only as it is touched. Throws ResourceError if there is too little.
    explicit TranspositionTable(std::size_t bytes);
    TranspositionTable(const TranspositionTable&) = delete;
    TranspositionTable& operator=(const TranspositionTable&) = delete;

    [[nodiscard]] std::size_t bytes() const { return sizeof(Bucket) << index_bits_; }

    [[nodiscard]] std::optional<ScoreRange> find(Key key) const {
        for (const auto& slot : bucket(key).slots) {
            const Entry entry(slot.load(std::memory_order_relaxed));
            if (entry.holds(tag(key))) return entry.range();
        }
        return std::nullopt;
    }

    /// Narrows the board's entry, or replaces the entry in its bucket that is nearest the end.
    /// Of two stores at once one may be lost, which costs time only.
    void store(Key key, int empty_squares, ScoreRange range);

private:
    class Entry {
    public:
        static constexpr int tag_bits = 48;

        explicit Entry(std::uint64_t word) : word_(word) {}
        Entry(std::uint64_t tag, int empty_squares, ScoreRange range)
            : word_(tag << (64 - tag_bits) |
                    static_cast<std::uint64_t>((empty_squares - 1) << 12 |
                                               (range.upper + bias) << 6 | (range.lower + bias))) {}

        [[nodiscard]] std::uint64_t word() const { return word_; }
        [[nodiscard]] bool holds(std::uint64_t tag) const {
            return word_ >> (64 - tag_bits) == tag && word_ != 0;
        }
        [[nodiscard]] int worth() const { return field(12, 15); }
        [[nodiscard]] ScoreRange range() const {
            return {field(0, 63) - bias, field(6, 63) - bias};
        }

    private:
        static constexpr int bias = 32;  // so that no entry in use is zero

        [[nodiscard]] int field(int shift, unsigned mask) const {
            return static_cast<int>(word_ >> shift & mask);
        }

        std::uint64_t word_;
    };

    struct alignas(32) Bucket {
        std::array<std::atomic<std::uint64_t>, 4> slots;
    };

    static_assert(std::atomic<std::uint64_t>::is_always_lock_free);
    static_assert(std::countr_zero(smallest / sizeof(Bucket)) + Entry::tag_bits >= Key::bits,
                  "index and tag must cover the whole key");

    [[nodiscard]] Bucket& bucket(Key key) const {
        return buckets_[key.mixed() & ((std::uint64_t{1} << index_bits_) - 1)];
    }
    [[nodiscard]] std::uint64_t tag(Key key) const { return key.mixed() >> index_bits_; }

    int index_bits_;
    std::shared_ptr<void> pages_;
    Bucket* buckets_;
};

}  // namespace quarto::search
