#include "search/simd/target.hpp"

#ifdef __x86_64__

#include <immintrin.h>

QUARTO_TARGET("avx2,bmi,bmi2,popcnt,avx512f,avx512vl,avx512bw,avx512vbmi,avx512bitalg")
#include "search/prover.hpp"
#include "search/simd/avx512.hpp"
QUARTO_END_TARGET

const quarto::search::SearchKernel* quarto::search::avx512_kernel() {
    const bool supported =
        avx2_kernel() != nullptr && __builtin_cpu_supports("avx512f") &&
        __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512bitalg");
    return supported ? &kernel_for<Avx512> : nullptr;
}

#else

const quarto::search::SearchKernel* quarto::search::avx512_kernel() { return nullptr; }

#endif
