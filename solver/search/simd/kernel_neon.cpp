#include "search/simd/kernels.hpp"

#ifdef __aarch64__

#include <arm_neon.h>

#include "search/prover.hpp"
#include "search/simd/narrow.hpp"

namespace quarto::search {

struct Neon : Narrow<Neon> {
    static uint8x16_t raw(Bytes a) { return reinterpret_cast<uint8x16_t>(a.v); }

    static Bytes lookup(Bytes table, Bytes indices) {
        return Bytes::from(vqtbl1q_u8(raw(table), raw(indices)));
    }
    static unsigned bits(Bytes a) {
        const uint8x16_t own = raw(a & Bytes::repeat(std::uint64_t{0x8040'2010'0804'0201}));
        return vaddvq_u16(vreinterpretq_u16_u8(vzip1q_u8(own, vextq_u8(own, own, 8))));
    }
    static Bytes sums(Bytes a) { return Bytes::from(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(raw(a))))); }
    static Bytes popcount(Bytes a) { return Bytes::from(vcntq_u8(raw(a))); }
};

const SearchKernel* neon_kernel() { return &kernel_for<Neon>; }

}  // namespace quarto::search

#else

const quarto::search::SearchKernel* quarto::search::neon_kernel() { return nullptr; }

#endif
