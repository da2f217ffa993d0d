#include "search/prover.hpp"
#include "search/simd/kernels.hpp"
#include "search/simd/portable.hpp"

const quarto::search::SearchKernel* quarto::search::portable_kernel() {
    return &kernel_for<Portable>;
}
