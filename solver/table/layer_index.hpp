// Numbers the boards that have a given number of pieces, so that a table needs no keys.
//
// A layer is a grid of slots. Its rows are the sets of occupied squares that are least under the
// board symmetries; its columns are the sequences of kinds that are canonical under the piece
// symmetries. Where a board symmetry maps a row's squares to themselves, several slots hold one
// class, and only the canonical board's is used. Rows are cut into blocks.
#pragma once

#include <vector>

#include "table/board.hpp"

namespace quarto::table {

/// The deepest layer that can be indexed.
inline constexpr int most_pieces = 8;

struct Slot {
    std::size_t block;
    std::size_t offset;
};

class LayerIndex {
public:
    static constexpr std::size_t block_slots = 32'768;

    /// The space must outlive the index. Requires `pieces <= most_pieces`.
    LayerIndex(const BoardSpace& space, int pieces);

    [[nodiscard]] const BoardSpace& space() const { return *space_; }
    [[nodiscard]] int pieces() const { return pieces_; }
    [[nodiscard]] std::size_t blocks() const { return rows_.size() * blocks_per_row_; }
    [[nodiscard]] std::size_t slots(std::size_t block) const;

    /// Requires a canonical board with this layer's number of pieces.
    [[nodiscard]] Slot slot_of(const Board& board) const;
    /// Empty for a slot that is not used.
    [[nodiscard]] std::optional<Board> board_in(Slot slot) const;

    /// Calls `visit(offset, board)` for each class in the block.
    template <class Visit>
    void for_each(std::size_t block, Visit visit) const {
        for (std::size_t offset = 0, end = slots(block); offset < end; ++offset) {
            if (const auto board = board_in({block, offset})) visit(offset, *board);
        }
    }

private:
    const BoardSpace* space_;
    int pieces_;
    std::vector<unsigned> rows_;
    /// One hex digit for each kind, the first square's highest.
    std::vector<std::uint32_t> columns_;
    std::size_t blocks_per_row_;
};

}  // namespace quarto::table
