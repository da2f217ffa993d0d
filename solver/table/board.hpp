// Boards up to symmetry, and the one step of retrograde analysis. Complete lines count as void.
//
// Only the number of counted traits matters here. A piece is reduced to its kind, the counted
// traits moved to the lowest bits, so the sixteen pieces are several copies each of fewer kinds.
#pragma once

#include <algorithm>

#include "game/agreement.hpp"
#include "game/score.hpp"
#include "game/symmetry.hpp"

namespace quarto::table {

/// The kind on each square, laid out as in Position. No piece is in hand.
struct Board {
    std::uint64_t cells = 0;
    SquareSet occupied;

    [[nodiscard]] SquareSet empty_squares() const { return SquareSet::all() - occupied; }
    [[nodiscard]] Piece at(Square square) const {
        return Piece(static_cast<unsigned>(cells >> (4 * square.index())) & 15U);
    }
    [[nodiscard]] Board with(Square square, Piece kind) const {
        return {cells | std::uint64_t{kind.index()} << (4 * square.index()), occupied.with(square)};
    }
    bool operator==(const Board&) const = default;
};

Piece kind_of(Piece piece, TraitSet traits);
Board board_of(const Position& position, TraitSet traits);
/// Each kind becomes the lowest piece of that kind that is still free. No line has lapsed.
Position position_of(const Board& board, TraitSet traits);

/// The rules with as many counted traits, but the first ones. Both have the same table.
Rules normalised(const Rules& rules);

/// All boards of one game.
class BoardSpace {
public:
    /// Under the whole group of symmetries.
    explicit BoardSpace(const Rules& rules);
    /// Under `Symmetries::for_search`, which may split a class into several.
    static BoardSpace for_search(const Rules& rules);
    /// The first where the whole group is listed, and else the second.
    static BoardSpace for_table(const Rules& rules);

    /// Normalised.
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Symmetries& symmetries() const { return symmetries_; }
    [[nodiscard]] int traits() const { return traits_; }
    /// How many pieces there are of each kind.
    [[nodiscard]] int copies() const { return 16 >> traits_; }

    /// The representative of the board's class. If the symmetries are listed, its squares depend
    /// only on the board's squares.
    [[nodiscard]] Board canonical(const Board& board) const;

    /// The kinds of which a piece is left.
    [[nodiscard]] PieceSet gifts(const Board& board) const;
    /// The kinds, left or not, that complete a line somewhere.
    [[nodiscard]] PieceSet winners(const Board& board) const {
        return completing_pieces(rules_, board.cells, board.occupied);
    }
    [[nodiscard]] PieceSet safe_gifts(const Board& board) const {
        return gifts(board) - winners(board);
    }

    /// The score of the player who holds a piece that cannot win at once. `score_of` gives the
    /// scores of canonical boards with one more piece.
    template <class ScoreOf>
    [[nodiscard]] Score best_placement(const Board& board, Piece kind, ScoreOf score_of) const {
        Score best = -16;
        for (const Square square : board.empty_squares()) {
            best = std::max(best, score_of(canonical(board.with(square, kind))));
        }
        return best;
    }

    /// The score of the player to give, likewise. Any gift but a safe one loses at once.
    template <class ScoreOf>
    [[nodiscard]] Score best_gift(const Board& board, PieceSet safe, ScoreOf score_of) const {
        Score best = -board.empty_squares().size();
        for (const Piece kind : safe) {
            best = std::max(best, -best_placement(board, kind, score_of));
        }
        return best;
    }

private:
    BoardSpace(const Rules& rules, Symmetries symmetries);

    Rules rules_;
    int traits_;
    Symmetries symmetries_;
};

}  // namespace quarto::table
