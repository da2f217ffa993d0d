// Look-up tables that are the same under all rules. The values of a trait are bits:
//
//     bit   7      6      5      4      3       2       1     0
//           solid  round  short  light  hollow  square  tall  dark
//
// A piece has four of the eight.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "quarto/pieces.hpp"

namespace quarto::search {

struct alignas(16) Row : std::array<std::uint8_t, 16> {};
struct alignas(32) WideRow : std::array<std::uint8_t, 32> {};
struct alignas(64) QuadRow : std::array<std::uint8_t, 64> {};

/// The index that looks up nothing.
inline constexpr std::uint8_t no_lane = 128;

constexpr std::uint8_t trait_values(Piece piece) {
    return static_cast<std::uint8_t>(piece.index() | (15 - piece.index()) << 4);
}

struct PieceTables {
    /// A piece's trait values in every lane.
    std::array<WideRow, Piece::count> values{};
    /// A piece's bit among the pieces 0-7 in every lane of the first half, or among 8-15 in the
    /// second.
    std::array<WideRow, Piece::count> bit{};
    /// By the threatened values, low nibble and high: the pieces 0-7, then 8-15, that have none.
    WideRow safe_from_low{}, safe_from_high{};
    /// Each piece's trait values in its lane.
    Row all_values{};
    /// 0xff in the square's lane.
    std::array<Row, Square::count> square_lane{};
    /// By a set of the pieces 0-7, or of 8-15: how many have each trait value, a byte for each.
    std::array<std::array<std::uint64_t, 256>, 2> stock{};
    /// The numbers of a byte's set bits, a byte for each, and the bits that they take.
    std::array<std::uint64_t, 256> lists{};
    std::array<std::uint8_t, 256> list_bits{};
};

constexpr PieceTables make_piece_tables() {
    PieceTables tables;
    for (const Piece piece : PieceSet::all()) {
        const unsigned half = piece.index() / 8;
        const auto bit = static_cast<std::uint8_t>(1U << piece.index() % 8);
        for (unsigned lane = 0; lane < 16; ++lane) {
            tables.bit[piece.index()][16 * half + lane] = bit;
            if ((lane & piece.index()) == 0) tables.safe_from_low[16 * half + lane] |= bit;
            if ((lane & ~piece.index()) == 0) tables.safe_from_high[16 * half + lane] |= bit;
        }
        std::uint64_t one_each = 0;
        for (unsigned value = 0; value < 8; ++value) {
            one_each |= std::uint64_t{trait_values(piece) >> value & 1U} << (8 * value);
        }
        for (unsigned set = 0; set < 256; ++set) {
            if ((set & bit) == 0) continue;
            tables.stock[half][set] += one_each;
            if (half == 1) continue;
            tables.lists[set] |= std::uint64_t{piece.index()} << tables.list_bits[set];
            tables.list_bits[set] += 8;
        }
        tables.values[piece.index()].fill(trait_values(piece));
        tables.all_values[piece.index()] = trait_values(piece);
        tables.square_lane[piece.index()][piece.index()] = 0xff;
    }
    return tables;
}

inline constexpr PieceTables piece_tables = make_piece_tables();

/// The numbers of fewer than eight squares or pieces, a byte for each, in ascending order.
template <class Item>
constexpr std::uint64_t as_list(Set<Item> items) {
    const unsigned low = items.bits() & 255;
    const std::uint64_t high = piece_tables.lists[items.bits() >> 8] | 0x0808'0808'0808'0808;
    return piece_tables.lists[low] | high << piece_tables.list_bits[low];
}

}  // namespace quarto::search
