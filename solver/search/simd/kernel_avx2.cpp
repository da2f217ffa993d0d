#include "search/simd/target.hpp"

#ifdef __x86_64__

#include <immintrin.h>

QUARTO_TARGET("avx2,bmi,bmi2,popcnt")
#include "search/prover.hpp"
#include "search/simd/avx2.hpp"

namespace quarto::search {
struct Avx2 : WithAvx2<Avx2> {};
}  // namespace quarto::search
QUARTO_END_TARGET

const quarto::search::SearchKernel* quarto::search::avx2_kernel() {
    const bool supported = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
    return supported ? &kernel_for<Avx2> : nullptr;
}

#else

const quarto::search::SearchKernel* quarto::search::avx2_kernel() { return nullptr; }

#endif
