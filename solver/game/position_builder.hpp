// Sets a whole board up at once. It has no branch that depends on a square, since none could be
// predicted, and so it is several times as fast as `Position::with`.
#pragma once

#include "quarto/position.hpp"

namespace quarto {

class PositionBuilder {
public:
    /// The code of an empty square or hand. A lower one is a piece, and a higher one a fault.
    static constexpr unsigned none = Piece::count;

    /// Once for each square.
    void put(Square square, unsigned code) {
        const unsigned is_piece = take(code);
        cells_ |= std::uint64_t{code % none} << 4 * square.index();
        occupied_ |= is_piece << square.index();
    }

    /// Empty after a fault, or if a piece is there twice.
    [[nodiscard]] std::optional<Position> with_hand(unsigned code) {
        take(code);
        if (faults_ != 0) return std::nullopt;
        Position position;
        position.cells_ = cells_;
        position.occupied_ = SquareSet(occupied_);
        position.pool_ = PieceSet::all() - PieceSet(taken_);
        if (code < none) position.hand_ = Piece(code);
        return position;
    }

private:
    /// 1 for a piece, and else 0.
    unsigned take(unsigned code) {
        const auto is_piece = static_cast<unsigned>(code < none);
        const unsigned bit = is_piece << code % none;
        faults_ |= (taken_ & bit) | static_cast<unsigned>(code > none);
        taken_ |= bit;
        return is_piece;
    }

    std::uint64_t cells_ = 0;
    unsigned occupied_ = 0, taken_ = 0, faults_ = 0;
};

}  // namespace quarto
