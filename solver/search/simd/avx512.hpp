// Lanes on AVX-512 with VBMI. Include this only where the compiler has been told to target it.
#pragma once

#include "search/simd/avx2.hpp"

namespace quarto::search {

struct Avx512 : WithAvx2<Avx512> {
    static Wide popcount(Wide a) { return Wide::from(_mm256_popcnt_epi8(raw(a))); }

    /// See PortableQuad.
    struct Quad {
        __m512i v;

        static Quad load(const void* bytes) { return {_mm512_loadu_si512(bytes)}; }
        void store(void* bytes) const { _mm512_storeu_si512(bytes, v); }
        static Quad join(Wide low, Wide high) {
            return {_mm512_maskz_inserti64x4(0xff, _mm512_castsi256_si512(raw(low)), raw(high), 1)};
        }
        static Quad repeat(std::uint8_t byte) {
            return {_mm512_set1_epi8(static_cast<char>(byte))};
        }
        static Quad repeat(std::uint32_t low, std::uint32_t high) {
            return {_mm512_mask_set1_epi32(_mm512_set1_epi32(static_cast<int>(low)), 0xff00,
                                           static_cast<int>(high))};
        }

        Quad operator&(Quad other) const { return {v & other.v}; }
        Quad operator|(Quad other) const { return {v | other.v}; }
        [[nodiscard]] Quad min(Quad other) const { return {_mm512_min_epu8(v, other.v)}; }
        /// A true comparison would go by way of a mask register.
        [[nodiscard]] Quad is_zero() const { return {_mm512_subs_epu8(_mm512_set1_epi8(1), v)}; }
        [[nodiscard]] Quad only_if(Quad comparison) const { return min(comparison); }
        [[nodiscard]] std::uint64_t zeros() const { return _mm512_testn_epi8_mask(v, v); }

        [[nodiscard]] Quad permute(Quad indices) const {
            return {_mm512_maskz_permutexvar_epi8(~0ULL, indices.v, v)};
        }
        template <int A, int B, int C, int D>
        [[nodiscard]] Quad select() const {
            constexpr int each = 0x0101'0101;
            return {
                _mm512_shuffle_epi8(v, _mm512_set4_epi32(D * each, C * each, B * each, A * each))};
        }
        template <int I>
        [[nodiscard]] Quad turned() const {
            return {_mm512_maskz_ror_epi32(0xffff, v, 8 * I)};
        }
    };
};

}  // namespace quarto::search
