// The search, compiled for AVX2.
//
// A flag for the whole file would also compile shared inline functions for AVX2, and the linker
// could hand those to the portable kernel. So every shared header comes first, and the pragma
// covers only templates that are instantiated with Avx2.
#include "search/kernel.hpp"
#include "search/move_list.hpp"

#ifdef __x86_64__

#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

#include "search/isa_avx2.hpp"
#include "search/prover.hpp"

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

quarto::search::Prove* quarto::search::avx2_prover() {
    const bool supported = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
    return supported ? &prove_with<Avx2> : nullptr;
}

#else

quarto::search::Prove* quarto::search::avx2_prover() { return nullptr; }

#endif
