// A vector of bytes, with the operations that need no particular instruction set.
//
// `Isa` supplies the rest (lookup, bits, sums and the like), and so keeps the code that is
// compiled for one instruction set apart from that for another. A 32-byte vector is two halves,
// and no operation mixes them.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "game/lane_shuffle.hpp"

namespace quarto::search {

static_assert(std::endian::native == std::endian::little, "lanes are numbered from the low byte");

template <class Element, int Size>
struct Native {
    using Type [[gnu::vector_size(Size)]] = Element;
    /// For memory of any type and alignment. A memcpy might move the vector in two halves.
    struct [[gnu::packed, gnu::may_alias]] InMemory {
        Type v;
    };
};

template <class InstructionSet, int Size>
struct Lanes {
    using Isa = InstructionSet;
    template <class Element>
    using As = typename Native<Element, Size>::Type;
    using InMemory = typename Native<std::uint8_t, Size>::InMemory;
    static constexpr int size = Size;

    As<std::uint8_t> v;

    template <class Vector>
    static Lanes from(Vector vector) {
        return {reinterpret_cast<As<std::uint8_t>>(vector)};
    }
    template <class Element>
    [[nodiscard]] As<Element> as() const {
        return reinterpret_cast<As<Element>>(v);
    }

    static Lanes load(const void* bytes) { return {static_cast<const InMemory*>(bytes)->v}; }
    void store(void* bytes) const { static_cast<InMemory*>(bytes)->v = v; }
    /// An unsigned integer of any width, over and over.
    template <class Element>
    static Lanes repeat(Element value) {
        return from(As<Element>{} + value);
    }

    Lanes operator&(Lanes other) const { return {v & other.v}; }
    Lanes operator|(Lanes other) const { return {v | other.v}; }
    Lanes operator+(Lanes other) const { return {v + other.v}; }
    Lanes operator-(Lanes other) const { return {v - other.v}; }
    [[nodiscard]] Lanes without(Lanes other) const { return {v & ~other.v}; }
    [[nodiscard]] Lanes min(Lanes other) const { return {v < other.v ? v : other.v}; }
    /// Zero where the comparison says no.
    [[nodiscard]] Lanes only_if(Lanes comparison) const { return *this & comparison; }
    /// Comparisons give 0xff for yes and 0 for no.
    [[nodiscard]] Lanes equals(Lanes other) const { return from(v == other.v); }
    [[nodiscard]] Lanes is_zero() const { return from(v == 0); }
    [[nodiscard]] Lanes is_not_zero() const { return from(v != 0); }
    [[nodiscard]] Lanes low_nibbles() const { return {v & 15}; }
    [[nodiscard]] Lanes high_nibbles() const { return {v >> 4}; }

    /// Lane i changes places with lane i ^ Distance.
    template <int Distance>
    [[nodiscard]] Lanes exchange() const {
        static_assert(Size == 16);
        const auto pairs = as<std::uint16_t>();
        const auto quads = as<std::uint32_t>();
        if constexpr (Distance == 1) return Isa::exchange_neighbours(*this);
        if constexpr (Distance == 2) {
            return from(QUARTO_SHUFFLE(pairs, 1, 0, 3, 2, 5, 4, 7, 6));
        }
        if constexpr (Distance == 4) return from(QUARTO_SHUFFLE(quads, 1, 0, 3, 2));
        return from(QUARTO_SHUFFLE(quads, 2, 3, 0, 1));
    }

    /// Lane i becomes this vector's lane `indices[i]`, or 0 for an index from 128 to 143.
    [[nodiscard]] Lanes lookup(Lanes indices) const { return Isa::lookup(*this, indices); }
    /// Lanes A, B, C and D, four times each. They must lie in one aligned group of four.
    template <int A, int B, int C, int D>
    [[nodiscard]] Lanes select() const {
        return Isa::template select<A, B, C, D>(*this);
    }
    [[nodiscard]] Lanes popcount() const { return Isa::popcount(*this); }
    /// One bit for each lane of a comparison.
    [[nodiscard]] unsigned bits() const { return Isa::bits(*this); }
    /// The sum of every eight lanes, as a 64-bit number.
    [[nodiscard]] Lanes sums() const { return Isa::sums(*this); }
    [[nodiscard]] int sum() const {
        static_assert(Size == 16);
        const Lanes halves = sums();
        return (halves.as<int>() + halves.exchange<8>().template as<int>())[0];
    }
    /// The least lane.
    [[nodiscard]] std::uint8_t least() const {
        Lanes x = min(exchange<8>());
        x = x.min(x.exchange<4>());
        x = x.min(x.exchange<2>());
        return x.min(x.exchange<1>()).v[0];
    }
};

/// What a byte shuffle makes easy. An instruction set derives from this.
struct ByLookup {
    /// A vector of 64 bytes, as portable_quad.hpp describes it, if the instruction set has one.
    using Quad = void;

    /// A look-up whose indices are all below N, in a table that serves both halves.
    template <int N, class Bytes, class Wide>
    static Wide lookup_below(Bytes table, Wide indices) {
        return Wide::Isa::twice(table).lookup(indices);
    }

    /// A look-up whose indices are known to the compiler.
    template <const auto& Indices, class Vector>
    static Vector rearrange(Vector a) {
        return a.lookup(Vector::load(&Indices));
    }

    template <int A, int B, int C, int D, class Vector>
    static Vector select(Vector a) {
        constexpr std::uint32_t each = 0x0101'0101;
        static constexpr std::array lanes{A * each, B * each, C * each, D * each,
                                          A * each, B * each, C * each, D * each};
        return a.lookup(Vector::load(&lanes));
    }

    template <class Vector>
    static Vector exchange_neighbours(Vector a) {
        return {QUARTO_SHUFFLE(a.v, 1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14)};
    }

    template <class Vector>
    static Vector popcount(Vector a) {
        constexpr std::uint64_t low = 0x0302'0201'0201'0100, high = 0x0403'0302'0302'0201;
        static constexpr std::array of_nibble{low, high, low, high};
        const Vector table = Vector::load(&of_nibble);
        return table.lookup(a.low_nibbles()) + table.lookup(a.high_nibbles());
    }
};

}  // namespace quarto::search
