// Lanes on any processor: the compiler's 16-byte vectors, and a loop where those fall short.
#pragma once

#include <bit>

#include "search/lanes.hpp"

namespace quarto::search {

static_assert(std::endian::native == std::endian::little, "lanes are numbered from the low byte");

struct Portable {
    using Bytes = Lanes<Portable, 16>;

    /// Two halves, since compilers take wider vectors than the processor's apart byte by byte.
    struct Wide {
        using Isa = Portable;
        static constexpr int size = 32;

        Bytes a, b;

        static Wide load(const void* bytes) {
            return {Bytes::load(bytes), Bytes::load(static_cast<const char*>(bytes) + 16)};
        }
        void store(void* bytes) const {
            a.store(bytes);
            b.store(static_cast<char*>(bytes) + 16);
        }
        template <class Element>
        static Wide repeat(Element value) {
            return twice(Bytes::repeat(value));
        }

        Wide operator&(Wide o) const { return {a & o.a, b & o.b}; }
        Wide operator|(Wide o) const { return {a | o.a, b | o.b}; }
        Wide operator+(Wide o) const { return {a + o.a, b + o.b}; }
        [[nodiscard]] Wide without(Wide o) const { return {a.without(o.a), b.without(o.b)}; }
        [[nodiscard]] Wide min(Wide o) const { return {a.min(o.a), b.min(o.b)}; }
        [[nodiscard]] Wide equals(Wide o) const { return {a.equals(o.a), b.equals(o.b)}; }
        [[nodiscard]] Wide is_zero() const { return {a.is_zero(), b.is_zero()}; }
        [[nodiscard]] Wide lookup(Wide o) const { return {a.lookup(o.a), b.lookup(o.b)}; }
        template <int A, int B, int C, int D>
        [[nodiscard]] Wide select() const {
            return {a.select<A, B, C, D>(), b.select<A, B, C, D>()};
        }
        [[nodiscard]] Wide popcount() const { return {a.popcount(), b.popcount()}; }
        [[nodiscard]] unsigned bits() const { return a.bits() | b.bits() << 16; }
    };

    static Wide join(Bytes low, Bytes high) { return {low, high}; }
    static Wide twice(Bytes half) { return {half, half}; }
    static Bytes low(Wide wide) { return wide.a; }
    static Bytes high(Wide wide) { return wide.b; }

    static Bytes lookup(Bytes table, Bytes indices) {
        std::array<std::uint8_t, 144> padded;
        table.store(padded.data());
        Bytes{}.store(&padded[128]);
        const auto eight = [&](std::uint64_t packed) {
            std::uint64_t found = 0;
#pragma GCC unroll 8
            for (int shift = 0; shift < 64; shift += 8) {
                found |= std::uint64_t{padded[packed >> shift & 255]} << shift;
            }
            return found;
        };
        const auto halves = indices.as<std::uint64_t>();
        return Bytes::from(Bytes::As<std::uint64_t>{eight(halves[0]), eight(halves[1])});
    }

    /// By interleaving and whole words, which every vector unit can do.
    template <int A, int B, int C, int D>
    static Bytes select(Bytes x) {
        constexpr int b = A / 8 * 8;
        const auto pairs =
            Bytes::from(QUARTO_SHUFFLE(x.v, b, b, b + 1, b + 1, b + 2, b + 2, b + 3, b + 3, b + 4,
                                       b + 4, b + 5, b + 5, b + 6, b + 6, b + 7, b + 7))
                .template as<std::uint16_t>();
        constexpr int p = A % 8 / 4 * 4;
        const auto quads =
            Bytes::from(QUARTO_SHUFFLE(pairs, p, p, p + 1, p + 1, p + 2, p + 2, p + 3, p + 3))
                .template as<std::uint32_t>();
        return Bytes::from(QUARTO_SHUFFLE(quads, A % 4, B % 4, C % 4, D % 4));
    }

    static Bytes popcount(Bytes x) {
        auto words = x.as<std::uint16_t>();
        words -= words >> 1 & 0x5555;
        words = (words & 0x3333) + (words >> 2 & 0x3333);
        return Bytes::from((words + (words >> 4)) & 0x0f0f);
    }

    static unsigned bits(Bytes x) {
        // The product gathers the top bit of every byte into the highest byte.
        const auto halves = x.as<std::uint64_t>() & 0x8080'8080'8080'8080;
        constexpr std::uint64_t gather = 0x0002'0408'1020'4081;
        return static_cast<unsigned>(halves[0] * gather >> 56 | halves[1] * gather >> 56 << 8);
    }

    static int sum(Bytes x) {
        const auto words = x.as<std::uint16_t>();
        const auto halves = Bytes::from((words & 255) + (words >> 8)).as<std::uint64_t>();
        return static_cast<int>((halves[0] + halves[1]) * 0x0001'0001'0001'0001 >> 48);
    }

    static std::uint8_t least(Bytes x) {
        x = x.min(x.exchange<8>());
        x = x.min(x.exchange<4>());
        x = x.min(x.exchange<2>());
        return x.min(x.exchange<1>()).v[0];
    }
};

}  // namespace quarto::search
