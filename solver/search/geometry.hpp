// The rules as look-up tables for the kernel.
//
// The kernel keeps one byte per line, in one or two banks of 16. The values of a trait are bits:
//
//     bit   7      6      5      4      3       2       1     0
//           solid  round  short  light  hollow  square  tall  dark
//
// A piece has four of the eight. A line's byte holds those that all its pieces share.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "quarto/rules.hpp"

namespace quarto::search {

using Row = std::array<std::uint8_t, 16>;
struct alignas(32) WideRow : std::array<std::uint8_t, 32> {};

/// The index that looks up nothing.
inline constexpr std::uint8_t no_lane = 128;

constexpr std::uint8_t trait_values(Piece piece) {
    return static_cast<std::uint8_t>(piece.index() | (15 - piece.index()) << 4);
}

/// In the endgame, where the lines that lack just this subset of the last four squares are kept:
/// single squares, triples, pairs beside their complements, and all four.
constexpr int endgame_lane(unsigned subset) {
    constexpr std::array lanes{15, 0, 1, 8, 2, 10, 13, 7, 3, 12, 11, 6, 9, 5, 4, 14};
    return lanes[subset];
}

/// A gather takes a round of look-ups for each line of a bank through a square. This many are
/// always made, and are enough for the built-in layouts.
constexpr unsigned usual_rounds(unsigned line_bytes) { return line_bytes == 16 ? 3 : 4; }

/// Tables that are the same under all rules.
struct PieceTables {
    /// By the threatened values, low nibble and high: the pieces 0-7, then 8-15, that have none.
    WideRow safe_from_low{}, safe_from_high{};
    /// By a set of the pieces 0-7, or of 8-15: how many have each trait value, a byte for each.
    std::array<std::array<std::uint64_t, 256>, 2> stock{};
    /// A piece's trait values in every lane.
    std::array<WideRow, Piece::count> values{};
    /// Each piece's trait values in its lane, in both halves.
    WideRow all_values{};
    /// 0xff in the square's lane.
    std::array<Row, Square::count> square_lane{};
    /// 0xff where the piece is safe from the threatened values: by low nibble, then by high.
    std::array<WideRow, Piece::count> safe_from{};
    /// The part of a nibble of values that the piece has: the low nibble, then the high.
    std::array<WideRow, Piece::count> shared_with{};
    /// The numbers of a byte's set bits, a byte for each, and how many they are.
    std::array<std::uint64_t, 256> bit_lists{};
    std::array<std::uint8_t, 256> bit_counts{};
};

constexpr PieceTables make_piece_tables() {
    PieceTables tables;
    for (const Piece piece : PieceSet::all()) {
        const unsigned half = piece.index() / 8;
        const auto bit = static_cast<std::uint8_t>(1U << piece.index() % 8);
        for (unsigned threats = 0; threats < 16; ++threats) {
            if ((threats & piece.index()) == 0) tables.safe_from_low[16 * half + threats] |= bit;
            if ((threats & ~piece.index()) == 0) tables.safe_from_high[16 * half + threats] |= bit;
            for (const unsigned lane : {threats, 16 + threats}) {
                const unsigned shared = threats & (lane < 16 ? piece.index() : ~piece.index());
                tables.shared_with[piece.index()][lane] = static_cast<std::uint8_t>(shared);
                tables.safe_from[piece.index()][lane] = shared == 0 ? 0xff : 0;
            }
        }
        std::uint64_t one_each = 0;
        for (unsigned value = 0; value < 8; ++value) {
            one_each |= std::uint64_t{trait_values(piece) >> value & 1U} << (8 * value);
        }
        for (unsigned set = 0; set < 256; ++set) {
            if ((set & bit) != 0) tables.stock[half][set] += one_each;
        }
        tables.values[piece.index()].fill(trait_values(piece));
        tables.all_values[piece.index()] = tables.all_values[16 + piece.index()] =
            trait_values(piece);
        tables.square_lane[piece.index()][piece.index()] = 0xff;
    }
    for (unsigned byte = 0; byte < 256; ++byte) {
        for (const Piece bit : PieceSet(byte)) {
            tables.bit_lists[byte] |= std::uint64_t{bit.index()} << (8 * tables.bit_counts[byte]++);
        }
    }
    return tables;
}

inline constexpr PieceTables piece_tables = make_piece_tables();

/// A position in the kernel's terms, before it is loaded into vectors.
struct LineState {
    WideRow shared{};
    WideRow gaps{};
    Row vacant{};
};

class Geometry {
public:
    explicit Geometry(const Rules& rules);

    /// 16 or 32.
    [[nodiscard]] unsigned line_bytes() const { return line_bytes_; }
    /// More than usual only with two banks.
    [[nodiscard]] unsigned rounds() const { return rounds_; }
    /// Complete lines come out void.
    [[nodiscard]] LineState line_state(const Position& position) const;

    /// 0xff for the lines through the square.
    [[nodiscard]] const WideRow& through(Square square) const { return through_[square.index()]; }
    /// Round after round, for every bank and square, the lane of one of its lines.
    [[nodiscard]] const std::uint8_t* lines_of_squares() const { return lines_of_.data(); }
    /// The same for every `endgame_lane`, when just these four squares are left.
    [[nodiscard]] const std::uint8_t* lines_of_subsets(SquareSet last_four) const {
        return &endgames_[rank(last_four) * gather_bytes_];
    }

private:
    [[nodiscard]] unsigned rank(SquareSet four) const {
        return first_with_high_[four.bits() >> 8] + rank_of_low_[four.bits() & 255];
    }
    /// Gives each line a lane, in one bank if that takes only the usual rounds.
    void lay_out(std::span<const SquareSet> lines, unsigned line_bytes);
    void add_to_gather(std::uint8_t* gather, unsigned target, unsigned line) const;
    void add_endgame(SquareSet last_four);

    TraitSet traits_;
    unsigned line_bytes_ = 16;
    unsigned rounds_ = 0;
    std::size_t gather_bytes_ = 0;
    std::array<WideRow, Square::count> through_{};
    alignas(32) std::array<std::uint8_t, std::size_t{16} * 32> lines_of_{};
    std::array<unsigned, 256> first_with_high_{};
    std::array<std::uint8_t, 256> rank_of_low_{};
    std::vector<std::uint8_t> endgames_;
};

}  // namespace quarto::search
