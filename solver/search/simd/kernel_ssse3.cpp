#include "search/simd/target.hpp"

#ifdef __x86_64__

#include <immintrin.h>

QUARTO_TARGET("ssse3")
#include "search/prover.hpp"
#include "search/simd/narrow.hpp"

namespace quarto::search {

struct Ssse3 : Narrow<Ssse3> {
    static __m128i raw(Bytes a) { return a.as<long long>(); }

    static Bytes lookup(Bytes table, Bytes indices) {
        return Bytes::from(_mm_shuffle_epi8(raw(table), raw(indices)));
    }
    static unsigned bits(Bytes a) { return static_cast<unsigned>(_mm_movemask_epi8(raw(a))); }
    static Bytes sums(Bytes a) { return Bytes::from(_mm_sad_epu8(raw(a), __m128i{})); }
};

}  // namespace quarto::search
QUARTO_END_TARGET

const quarto::search::SearchKernel* quarto::search::ssse3_kernel() {
    return __builtin_cpu_supports("ssse3") ? &kernel_for<Ssse3> : nullptr;
}

#else

const quarto::search::SearchKernel* quarto::search::ssse3_kernel() { return nullptr; }

#endif
