#include "search/simd/kernels.hpp"

#ifdef __wasm_simd128__

#include <wasm_simd128.h>

#include "search/prover.hpp"
#include "search/simd/narrow.hpp"

namespace quarto::search {

struct Wasm128 : Narrow<Wasm128> {
    static v128_t raw(Bytes a) { return a.as<std::int32_t>(); }

    static Bytes lookup(Bytes table, Bytes indices) {
        return Bytes::from(wasm_i8x16_swizzle(raw(table), raw(indices)));
    }
    static unsigned bits(Bytes a) { return wasm_i8x16_bitmask(raw(a)); }
    static Bytes sums(Bytes a) {
        const v128_t quads =
            wasm_u32x4_extadd_pairwise_u16x8(wasm_u16x8_extadd_pairwise_u8x16(raw(a)));
        const auto halves = Bytes::from(quads).as<std::uint64_t>();
        return Bytes::from((halves + (halves << 32)) >> 32);
    }
};

const SearchKernel* wasm128_kernel() { return &kernel_for<Wasm128>; }

}  // namespace quarto::search

#else

const quarto::search::SearchKernel* quarto::search::wasm128_kernel() { return nullptr; }

#endif
