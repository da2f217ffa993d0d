// Solves a position with no search: lists every class of boards that safe gifts can lead to,
// layer by layer, then scores the layers from the last back to the first.
//
// A layer is kept as rows, one for each canonical set of occupied squares. One thread fills or
// scores a whole row, so rows need no locks and mostly stay in cache.
#pragma once

#include <map>

#include "platform/workers.hpp"
#include "table/board.hpp"

namespace quarto::table {

/// Complete lines count as void.
class Retrograde {
public:
    /// Empty if the control stopped the work. Throws ResourceError, before it starts, if the
    /// boards might not fit in memory. The space must outlive the result.
    static std::optional<Retrograde> solve(const BoardSpace& space, const Board& board,
                                           std::optional<Piece> hand, const Workers& workers,
                                           Control& control);

    /// About the most bytes that `solve` can take: it assumes that every gift is safe.
    static double estimate_bytes(const BoardSpace& space, const Board& board,
                                 std::optional<Piece> hand);

    /// Empty unless the position was reached. A piece in hand must not be able to win at once.
    [[nodiscard]] std::optional<Score> score(const Board& board, std::optional<Piece> hand) const;

private:
    struct Row {
        std::vector<std::uint64_t> cells;  ///< in ascending order
        std::vector<std::uint16_t> safe_gifts;
        std::vector<std::int8_t> scores;
    };
    /// By occupied squares.
    using Rows = std::map<unsigned, Row>;

    explicit Retrograde(const BoardSpace& space) : space_(&space) {}

    void fill(Row& row, SquareSet occupied, std::vector<std::uint64_t> cells) const;
    bool expand(std::size_t pieces, const Workers& workers, Control& control);
    bool back_up(std::size_t pieces, const Workers& workers, Control& control);

    const BoardSpace* space_;
    std::array<Rows, 17> layers_;  ///< by the number of pieces
};

}  // namespace quarto::table
