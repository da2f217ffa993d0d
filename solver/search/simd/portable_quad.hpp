// A vector of 64 bytes on any processor. It says what each operation means, and lets the code for
// such vectors be tested anywhere. No kernel uses it, since it is slower than two halves.
#pragma once

#include <algorithm>
#include <cstring>

#include "search/simd/portable.hpp"

namespace quarto::search {

struct PortableQuad {
    std::array<std::uint8_t, 64> v{};

    static PortableQuad of(auto lane) {
        PortableQuad quad;
        for (unsigned i = 0; i < 64; ++i) quad.v[i] = static_cast<std::uint8_t>(lane(i));
        return quad;
    }

    static PortableQuad load(const void* bytes) {
        return of([&](unsigned i) { return static_cast<const std::uint8_t*>(bytes)[i]; });
    }
    void store(void* bytes) const { std::memcpy(bytes, v.data(), v.size()); }
    static PortableQuad join(Portable::Wide low, Portable::Wide high) {
        PortableQuad quad;
        low.store(quad.v.data());
        high.store(&quad.v[32]);
        return quad;
    }
    static PortableQuad repeat(std::uint8_t byte) {
        return of([&](unsigned) { return byte; });
    }
    /// Four bytes over and over in the low half, and four in the high.
    static PortableQuad repeat(std::uint32_t low, std::uint32_t high) {
        return of([&](unsigned i) { return (i < 32 ? low : high) >> (i % 4 * 8); });
    }

    PortableQuad operator&(const PortableQuad& other) const {
        return of([&](unsigned i) { return v[i] & other.v[i]; });
    }
    PortableQuad operator|(const PortableQuad& other) const {
        return of([&](unsigned i) { return v[i] | other.v[i]; });
    }
    [[nodiscard]] PortableQuad min(const PortableQuad& other) const {
        return of([&](unsigned i) { return std::min(v[i], other.v[i]); });
    }
    /// 1 for yes, and not 0xff. So it is no mask, and `only_if` keeps no more than zero or not.
    [[nodiscard]] PortableQuad is_zero() const {
        return of([&](unsigned i) { return v[i] == 0; });
    }
    [[nodiscard]] PortableQuad only_if(const PortableQuad& comparison) const {
        return min(comparison);
    }
    /// A bit for each lane that is zero.
    [[nodiscard]] std::uint64_t zeros() const {
        std::uint64_t bits = 0;
        for (unsigned i = 0; i < 64; ++i) bits |= std::uint64_t{v[i] == 0} << i;
        return bits;
    }

    /// Lane i becomes lane `indices[i]`, from anywhere in the vector.
    [[nodiscard]] PortableQuad permute(const PortableQuad& indices) const {
        return of([&](unsigned i) { return v.at(indices.v[i]); });
    }
    /// As Lanes::select, in each 16 lanes.
    template <unsigned A, unsigned B, unsigned C, unsigned D>
    [[nodiscard]] PortableQuad select() const {
        return of([&](unsigned i) { return v[i / 16 * 16 + std::array{A, B, C, D}[i / 4 % 4]]; });
    }
    /// Turns every four lanes round by I.
    template <unsigned I>
    [[nodiscard]] PortableQuad turned() const {
        return of([&](unsigned i) { return v[i / 4 * 4 + (i + I) % 4]; });
    }
};

}  // namespace quarto::search
