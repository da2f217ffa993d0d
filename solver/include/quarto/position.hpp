#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "quarto/pieces.hpp"

namespace quarto {

/// A half-move: giving a piece, placing the piece in hand, calling a line, or calling nothing on a
/// full board. The solver itself never passes.
class Move {
public:
    enum class Kind : std::uint8_t { give, place, call, pass };

    static constexpr Move give(Piece piece) { return {Kind::give, piece.index()}; }
    static constexpr Move place(Square square) { return {Kind::place, square.index()}; }
    static constexpr Move call() { return {Kind::call, 0}; }
    static constexpr Move pass() { return {Kind::pass, 0}; }

    [[nodiscard]] constexpr Kind kind() const { return kind_; }
    /// The piece of a gift.
    [[nodiscard]] constexpr Piece piece() const { return Piece(index_); }
    /// The square of a placement.
    [[nodiscard]] constexpr Square square() const { return Square(index_); }
    constexpr bool operator==(const Move&) const = default;

private:
    constexpr Move(Kind kind, unsigned index)
        : kind_(kind), index_(static_cast<std::uint8_t>(index)) {}

    Kind kind_;
    std::uint8_t index_;
};

/// The pieces on the board and the one in hand. The default is the empty board.
///
///     a1 b1 c1 d1      0  1  2  3
///     a2 b2 c2 d2      4  5  6  7      The piece on square i is nibble i of `cells()`,
///     a3 b3 c3 d3      8  9 10 11      which is 0 for an empty square.
///     a4 b4 c4 d4     12 13 14 15
///
/// Every way to make a position throws InputError rather than let a piece appear twice.
class Position {
public:
    [[nodiscard]] constexpr std::uint64_t cells() const { return cells_; }
    [[nodiscard]] constexpr SquareSet occupied() const { return occupied_; }
    [[nodiscard]] constexpr SquareSet empty_squares() const { return SquareSet::all() - occupied_; }
    [[nodiscard]] constexpr bool is_full() const { return occupied_ == SquareSet::all(); }
    /// The number of pieces on the board.
    [[nodiscard]] constexpr int placed() const { return occupied_.size(); }
    [[nodiscard]] constexpr std::optional<Piece> hand() const { return hand_; }
    /// The pieces that are neither on the board nor in hand.
    [[nodiscard]] constexpr PieceSet pool() const { return pool_; }
    [[nodiscard]] constexpr std::optional<Piece> at(Square square) const {
        if (!occupied_.contains(square)) return std::nullopt;
        return Piece(static_cast<unsigned>(cells_ >> (4 * square.index())) & 15U);
    }
    /// A line that lies wholly in these squares can no longer be called.
    [[nodiscard]] constexpr SquareSet settled() const { return settled_; }

    /// Sets a position up: adds a piece from the pool to the board, and lets no line lapse.
    [[nodiscard]] Position with(Square square, Piece piece) const;
    /// The same position with every line that is now complete void.
    [[nodiscard]] Position lapsed() const;

    [[nodiscard]] Position give(Piece piece) const;
    /// Places the piece in hand. Lines completed before this move lapse: both players missed them.
    [[nodiscard]] Position place(Square square) const;
    /// Gives or places. A call or a pass changes nothing on the board.
    [[nodiscard]] Position after(Move move) const;

    /// Compares the board and the hand, not which lines have lapsed.
    constexpr bool operator==(const Position& other) const {
        return cells_ == other.cells_ && occupied_ == other.occupied_ && hand_ == other.hand_;
    }

private:
    friend class PositionBuilder;

    void take(Piece piece);
    void put(Square square, Piece piece);

    std::uint64_t cells_ = 0;
    SquareSet occupied_;
    SquareSet settled_;
    PieceSet pool_ = PieceSet::all();
    std::optional<Piece> hand_;
};

}  // namespace quarto

/// Like `==`, it does not look at which lines have lapsed.
template <>
struct std::hash<quarto::Position> {
    constexpr std::size_t operator()(const quarto::Position& position) const noexcept {
        const std::uint64_t hand = position.hand() ? position.hand()->index() + 1 : 0;
        std::uint64_t bits = hand << 16 | position.occupied().bits();
        for (const std::uint64_t more : {std::uint64_t{0}, position.cells(), std::uint64_t{0}}) {
            bits = (bits ^ more) * 0x9e37'79b9'7f4a'7c15;
            bits ^= bits >> 32;
        }
        return static_cast<std::size_t>(bits);
    }
};
