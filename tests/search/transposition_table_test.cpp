// Also built alone under ThreadSanitizer, so it uses plain threads and nothing but the table.
#include "search/transposition_table.hpp"

#include <doctest/doctest.h>

#include <thread>
#include <vector>

#include "game/random.hpp"

using namespace quarto;
using namespace quarto::search;

namespace {

Key key_of(std::uint64_t bits) {
    const auto plane = [&](int i) {
        return static_cast<std::uint32_t>(bits >> (16 + 11 * i) & 0x7ff);
    };
    return Key({SquareSet(static_cast<unsigned>(bits & 0xffff)),
                {plane(3), plane(2), plane(1), plane(0)}});
}

constexpr std::uint64_t key_mask = (1ULL << Key::bits) - 1;

/// The inverse of the key's mix: the fold undoes itself, and an odd multiplier has an inverse.
Key key_mixed_as(std::uint64_t mixed) {
    constexpr std::uint64_t inverse = 0xf1de'83e1'9937'733d;
    return key_of((mixed ^ mixed >> (Key::bits / 2)) * inverse & key_mask);
}

}  // namespace

TEST_CASE("stores narrow an entry") {
    TranspositionTable table(0);
    const Key key = key_of(0);
    CHECK(!table.find(key));
    table.store(key, 16, {-16, 16});
    CHECK(table.find(key) == ScoreRange{-16, 16});
    table.store(key, 16, {0, 16});
    table.store(key, 16, {-16, 3});
    CHECK(table.find(key) == ScoreRange{0, 3});
}

TEST_CASE("a table stays within its size") {
    CHECK(TranspositionTable(3 << 20).bytes() == 2 << 20);
    CHECK(TranspositionTable(1 << 20).bytes() == 1 << 20);
}

TEST_CASE("boards that differ in one or two bits never share an entry") {
    Random random(1);
    for (int round = 0; round < 20; ++round) {
        TranspositionTable table(0);
        const std::uint64_t bits = random.next();
        table.store(key_of(bits), 9, {1, 1});
        int found = 0;
        for (int i = 0; i < Key::bits; ++i) {
            for (int j = 0; j <= i; ++j) {
                found += table.find(key_of(bits ^ (1ULL << i | 1ULL << j))) ? 1 : 0;
            }
        }
        CHECK(found == 0);
        CHECK(table.find(key_of(bits)));
    }
}

TEST_CASE("a key's mix can be undone") {
    Random random(2);
    for (int i = 0; i < 1000; ++i) {
        const std::uint64_t mixed = random.next() & key_mask;
        CHECK(key_mixed_as(mixed).mixed() == mixed);
    }
}

TEST_CASE("a bucket and its entry together hold every bit of the key") {
    Random random(3);
    for (const std::size_t bytes : {TranspositionTable::smallest, std::size_t{1} << 22}) {
        TranspositionTable table(bytes);
        const std::uint64_t mixed = random.next() & key_mask;
        table.store(key_mixed_as(mixed), 9, {1, 1});
        CHECK(table.find(key_mixed_as(mixed)));
        for (int bit = 0; bit < Key::bits; ++bit) {
            CHECK(!table.find(key_mixed_as(mixed ^ 1ULL << bit)));
        }
    }
}

TEST_CASE("under contention every entry found is true of its own board") {
    TranspositionTable table(0);
    std::atomic<int> hits = 0;
    std::atomic<int> wrong = 0;
    const auto hammer = [&](std::uint64_t seed) {
        Random random(seed);
        for (int i = 0; i < 100'000; ++i) {
            // Three times as many boards as slots, each with a score of its own.
            Random board(random.below(3 * TranspositionTable::smallest / 8));
            const Key key = key_of(board.next());
            const Score score = static_cast<Score>(board.below(33)) - 16;
            if (const auto range = table.find(key)) {
                ++hits;
                const bool stored_here = range->lower == score || range->upper == score;
                if (!stored_here || score < range->lower || score > range->upper) ++wrong;
            }
            table.store(key, 5 + i % 12,
                        i % 2 == 0 ? ScoreRange{score, 16} : ScoreRange{-16, score});
        }
    };
    {
        std::vector<std::jthread> threads(8);
        for (std::size_t i = 0; i < threads.size(); ++i) threads[i] = std::jthread(hammer, i);
    }
    CHECK(hits > 50'000);
    CHECK(wrong == 0);
}
