#include "table/layer_index.hpp"

#include <cassert>

namespace quarto::table {
namespace {

/// Lists, in ascending order, the sequences that start with kind 0 and whose bit planes descend.
class SequenceFinder {
public:
    explicit SequenceFinder(const BoardSpace& space) : space_(space) {}

    std::vector<std::uint32_t> find(int length) && {
        used_[0] = 1;
        extend(0, length - 1, space_.rules().traits().bits() >> 1);
        return std::move(found_);
    }

private:
    /// Bit t of `tied` says that the planes of traits t and t + 1 are equal so far.
    void extend(std::uint32_t sequence, int missing, unsigned tied) {
        if (missing <= 0) {
            found_.push_back(sequence);
            return;
        }
        for (unsigned kind = 0; kind < 1U << space_.traits(); ++kind) {
            if (used_[kind] == space_.copies() || (tied & ~kind & kind >> 1) != 0) continue;
            ++used_[kind];
            extend(sequence << 4 | kind, missing - 1, tied & ~(kind ^ kind >> 1));
            --used_[kind];
        }
    }

    const BoardSpace& space_;
    std::array<int, Piece::count> used_{};
    std::vector<std::uint32_t> found_;
};

template <class Number>
std::size_t rank_in(const std::vector<Number>& sorted, Number number) {
    return static_cast<std::size_t>(std::ranges::lower_bound(sorted, number) - sorted.begin());
}

}  // namespace

LayerIndex::LayerIndex(const BoardSpace& space, int pieces)
    : space_(&space),
      pieces_(pieces),
      rows_(least_square_sets(space.symmetries(), pieces)),
      columns_(SequenceFinder(space).find(pieces)),
      blocks_per_row_((columns_.size() + block_slots - 1) / block_slots) {}

std::size_t LayerIndex::slots(std::size_t block) const {
    return std::min(block_slots, columns_.size() - block % blocks_per_row_ * block_slots);
}

Slot LayerIndex::slot_of(const Board& board) const {
    std::uint32_t sequence = 0;
    for (const Square square : board.occupied) sequence = sequence << 4 | board.at(square).index();
    const std::size_t column = rank_in(columns_, sequence);
    assert(board.occupied.size() == pieces_ && space_->canonical(board) == board);
    return {rank_in(rows_, board.occupied.bits()) * blocks_per_row_ + column / block_slots,
            column % block_slots};
}

std::optional<Board> LayerIndex::board_in(Slot slot) const {
    const std::uint32_t sequence =
        columns_[slot.block % blocks_per_row_ * block_slots + slot.offset];
    Board board;
    int shift = 4 * pieces_;
    for (const Square square : SquareSet(rows_[slot.block / blocks_per_row_])) {
        shift -= 4;
        board = board.with(square, Piece(sequence >> shift & 15));
    }
    return space_->canonical(board) == board ? std::optional(board) : std::nullopt;
}

}  // namespace quarto::table
