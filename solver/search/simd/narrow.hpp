// Lanes on a processor with 16-byte vectors. An instruction set adds `lookup`, `bits` and `sums`.
#pragma once

#include "search/simd/lanes.hpp"

namespace quarto::search {

/// Two halves, since compilers take wider vectors than the processor's apart byte by byte.
template <class InstructionSet>
struct Halves {
    using Isa = InstructionSet;
    using Half = Lanes<Isa, 16>;
    static constexpr int size = 32;

    Half a, b;

    static Halves load(const void* bytes) {
        return {Half::load(bytes), Half::load(static_cast<const char*>(bytes) + 16)};
    }
    void store(void* bytes) const {
        a.store(bytes);
        b.store(static_cast<char*>(bytes) + 16);
    }
    template <class Element>
    static Halves repeat(Element value) {
        return {Half::repeat(value), Half::repeat(value)};
    }

    Halves operator&(Halves o) const { return {a & o.a, b & o.b}; }
    Halves operator|(Halves o) const { return {a | o.a, b | o.b}; }
    Halves operator+(Halves o) const { return {a + o.a, b + o.b}; }
    Halves operator-(Halves o) const { return {a - o.a, b - o.b}; }
    [[nodiscard]] Halves without(Halves o) const { return {a.without(o.a), b.without(o.b)}; }
    [[nodiscard]] Halves min(Halves o) const { return {a.min(o.a), b.min(o.b)}; }
    [[nodiscard]] Halves only_if(Halves comparison) const { return *this & comparison; }
    [[nodiscard]] Halves equals(Halves o) const { return {a.equals(o.a), b.equals(o.b)}; }
    [[nodiscard]] Halves is_zero() const { return {a.is_zero(), b.is_zero()}; }
    [[nodiscard]] Halves is_not_zero() const { return {a.is_not_zero(), b.is_not_zero()}; }
    [[nodiscard]] Halves low_nibbles() const { return {a.low_nibbles(), b.low_nibbles()}; }
    [[nodiscard]] Halves high_nibbles() const { return {a.high_nibbles(), b.high_nibbles()}; }
    [[nodiscard]] Halves lookup(Halves o) const { return {a.lookup(o.a), b.lookup(o.b)}; }
    template <int A, int B, int C, int D>
    [[nodiscard]] Halves select() const {
        return {a.template select<A, B, C, D>(), b.template select<A, B, C, D>()};
    }
    [[nodiscard]] Halves popcount() const { return {a.popcount(), b.popcount()}; }
    [[nodiscard]] unsigned bits() const { return a.bits() | b.bits() << 16; }
};

template <class Isa>
struct Narrow : ByLookup {
    using Bytes = Lanes<Isa, 16>;
    using Wide = Halves<Isa>;

    static Wide join(Bytes low, Bytes high) { return {low, high}; }
    static Wide twice(Bytes half) { return {half, half}; }
    static Bytes low(Wide wide) { return wide.a; }
    static Bytes high(Wide wide) { return wide.b; }
};

}  // namespace quarto::search
