// Lanes on AVX2. Include this only where the compiler has been told to target it.
#pragma once

#include <immintrin.h>

#include "search/simd/lanes.hpp"

namespace quarto::search {

template <class Isa>
struct WithAvx2 : ByLookup {
    using Bytes = Lanes<Isa, 16>;
    using Wide = Lanes<Isa, 32>;
    // GCC keeps a vector in a register only if its type is completed here, under the target.
    static_assert(sizeof(Bytes) + sizeof(Wide) == 48);

    static __m128i raw(Bytes a) { return a.template as<long long>(); }
    static __m256i raw(Wide a) { return a.template as<long long>(); }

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

    static unsigned bits(Bytes a) { return static_cast<unsigned>(_mm_movemask_epi8(raw(a))); }
    static unsigned bits(Wide a) { return static_cast<unsigned>(_mm256_movemask_epi8(raw(a))); }

    static Bytes sums(Bytes a) { return Bytes::from(_mm_sad_epu8(raw(a), __m128i{})); }
};

}  // namespace quarto::search
