// Pieces, squares and traits, and sets of each as bit masks.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>

namespace quarto {

/// One of `Count` things numbered from 0. The tag keeps pieces and squares apart.
template <class Tag, unsigned Count>
class Numbered {
public:
    static constexpr unsigned count = Count;

    constexpr Numbered() = default;
    /// Requires `index < count`.
    constexpr explicit Numbered(unsigned index) : index_(index) {}

    [[nodiscard]] constexpr unsigned index() const { return index_; }
    constexpr bool operator==(const Numbered&) const = default;

private:
    unsigned index_ = 0;
};

/// The sum of 1 dark (else light), 2 tall (short), 4 square (round) and 8 hollow (solid).
using Piece = Numbered<struct PieceTag, 16>;

/// Row by row from the top left: a1 is 0, d1 is 3 and d4 is 15.
using Square = Numbered<struct SquareTag, 16>;

/// A bit of a piece's number.
using Trait = Numbered<struct TraitTag, 4>;

namespace trait {
inline constexpr Trait color{0}, height{1}, shape{2}, top{3};
}

/// Whether the piece is dark, tall, square or hollow, as the trait may be.
constexpr bool has(Piece piece, Trait trait) { return (piece.index() >> trait.index() & 1U) != 0; }

/// A set of pieces, squares or traits. It iterates in ascending order.
template <class Item>
class Set {
public:
    class Iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = Item;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = Item;

        constexpr Iterator() = default;
        constexpr explicit Iterator(unsigned rest) : rest_(rest) {}
        constexpr Item operator*() const { return Set(rest_).first(); }
        constexpr Iterator& operator++() {
            rest_ &= rest_ - 1;
            return *this;
        }
        constexpr Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        constexpr bool operator==(const Iterator&) const = default;

    private:
        unsigned rest_ = 0;
    };

    constexpr Set() = default;
    /// Bit i stands for item i. Requires `bits < 1 << Item::count`.
    constexpr explicit Set(unsigned bits) : bits_(bits) {}
    constexpr Set(std::initializer_list<Item> items) {
        for (const Item item : items) *this = with(item);
    }
    static constexpr Set all() { return Set((1U << Item::count) - 1); }

    [[nodiscard]] constexpr unsigned bits() const { return bits_; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
    [[nodiscard]] constexpr bool contains(Item item) const { return (bits_ & bit(item)) != 0; }
    [[nodiscard]] constexpr bool contains(Set other) const { return (other - *this).empty(); }
    [[nodiscard]] constexpr Set with(Item item) const { return Set(bits_ | bit(item)); }
    [[nodiscard]] constexpr Set without(Item item) const { return Set(bits_ & ~bit(item)); }
    /// Requires a set that is not empty.
    [[nodiscard]] constexpr Item first() const {
        return Item(static_cast<unsigned>(std::countr_zero(bits_)));
    }

    [[nodiscard]] constexpr Iterator begin() const { return Iterator(bits_); }
    [[nodiscard]] constexpr Iterator end() const { return Iterator(); }

    friend constexpr Set operator|(Set a, Set b) { return Set(a.bits_ | b.bits_); }
    friend constexpr Set operator&(Set a, Set b) { return Set(a.bits_ & b.bits_); }
    friend constexpr Set operator-(Set a, Set b) { return Set(a.bits_ & ~b.bits_); }
    constexpr bool operator==(const Set&) const = default;

private:
    static constexpr unsigned bit(Item item) { return 1U << item.index(); }

    unsigned bits_ = 0;
};

using PieceSet = Set<Piece>;
using SquareSet = Set<Square>;
using TraitSet = Set<Trait>;

}  // namespace quarto
