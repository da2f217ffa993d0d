// Lanes on any processor: the compiler's 16-byte vectors, and a loop where those fall short.
#pragma once

#include <utility>

#include "search/simd/narrow.hpp"

namespace quarto::search {

struct Portable : Narrow<Portable> {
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

    template <int N>
    static Wide lookup_below(Bytes table, Wide indices) {
        Wide found{};
#pragma GCC unroll 16
        for (std::uint8_t i = 0; i < N; ++i)
            found = found | (indices.equals(Wide::repeat(i)) & Wide::repeat(table.v[i]));
        return found;
    }

    /// Lanes that move equally far move together, in one shift of the whole vector.
    template <const auto& Indices, int First = 0>
    static Bytes rearrange(Bytes x) {
        return moved_all<Indices, First>(x, std::make_integer_sequence<int, 31>());
    }
    template <const auto& Indices>
    static Wide rearrange(Wide x) {
        return {rearrange<Indices, 0>(x.a), rearrange<Indices, 16>(x.b)};
    }

    template <const auto& Indices, int First, int... N>
    static Bytes moved_all(Bytes x, std::integer_sequence<int, N...> /*distances from -15*/) {
        return (moved<Indices, First, N - 15>(x, std::make_integer_sequence<int, 16>()) | ...);
    }

    /// The lanes of a rearrangement that come from `Distance` lanes higher.
    template <const auto& Indices, int First, int Distance, int... I>
    static Bytes moved(Bytes x, std::integer_sequence<int, I...> /*lanes*/) {
        const Bytes zeros{};
        const Bytes wanted{{(Indices[First + I] == I + Distance ? 0xff : 0)...}};
        if constexpr (Distance >= 0) {
            return wanted & Bytes{QUARTO_SHUFFLE_TWO(x.v, zeros.v, (I + Distance)...)};
        } else {
            return wanted & Bytes{QUARTO_SHUFFLE_TWO(zeros.v, x.v, (I + Distance + 16)...)};
        }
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

    static Bytes exchange_neighbours(Bytes x) {
        const auto pairs = x.as<std::uint16_t>();
        return Bytes::from(pairs << 8 | pairs >> 8);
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

    static Bytes sums(Bytes x) {
        const auto words = x.as<std::uint16_t>();
        auto halves = Bytes::from((words & 255) + (words >> 8)).as<std::uint64_t>();
        halves += halves >> 32;
        return Bytes::from((halves + (halves >> 16)) & 0xffff);
    }
};

}  // namespace quarto::search
