// Lanes on AVX2. Include this only where the compiler has been told to target it.
#pragma once

#include <immintrin.h>

#include "search/lanes.hpp"

namespace quarto::search {

struct Avx2 {
    using Bytes = Lanes<Avx2, 16>;
    using Wide = Lanes<Avx2, 32>;

    static __m128i raw(Bytes a) { return a.as<long long>(); }
    static __m256i raw(Wide a) { return a.as<long long>(); }

    static Wide join(Bytes low, Bytes high) {
        return Wide::from(_mm256_set_m128i(raw(high), raw(low)));
    }
    static Wide twice(Bytes half) { return Wide::from(_mm256_broadcastsi128_si256(raw(half))); }
    static Bytes low(Wide a) { return Bytes::from(_mm256_castsi256_si128(raw(a))); }
    static Bytes high(Wide a) { return Bytes::from(_mm256_extracti128_si256(raw(a), 1)); }

    static Bytes lookup(Bytes table, Bytes indices) {
        return Bytes::from(_mm_shuffle_epi8(raw(table), raw(indices)));
    }
    static Wide lookup(Wide table, Wide indices) {
        return Wide::from(_mm256_shuffle_epi8(raw(table), raw(indices)));
    }

    template <int A, int B, int C, int D>
    static Wide select(Wide a) {
        constexpr int each = 0x01010101;
        return lookup(a, Wide::from(_mm256_setr_epi32(A * each, B * each, C * each, D * each,
                                                      A * each, B * each, C * each, D * each)));
    }

    template <class Vector>
    static Vector popcount(Vector a) {
        static constexpr std::array<std::uint8_t, 32> of_nibble{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2,
                                                                3, 2, 3, 3, 4, 0, 1, 1, 2, 1, 2,
                                                                2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
        const Vector table = Vector::load(&of_nibble);
        return lookup(table, a.low_nibbles()) + lookup(table, a.high_nibbles());
    }

    static unsigned bits(Bytes a) { return static_cast<unsigned>(_mm_movemask_epi8(raw(a))); }
    static unsigned bits(Wide a) { return static_cast<unsigned>(_mm256_movemask_epi8(raw(a))); }

    static int sum(Bytes a) {
        const __m128i halves = _mm_sad_epu8(raw(a), _mm_setzero_si128());
        return static_cast<int>(halves[0] + halves[1]);
    }

    static std::uint8_t least(Bytes a) {
        const Bytes pairs = a.min(Bytes::from(a.as<std::uint16_t>() >> 8));
        return Bytes::from(_mm_minpos_epu16(raw(pairs))).v[0];
    }
};

}  // namespace quarto::search
