// The rows of a log and the words of a record, as turns and then as moves.
//
//     move = [number ("." | ")")] (piece | ["-" | "->" | "@"] square | "quarto" | "pass") {"!" |
//     "?"}
#pragma once

#include <span>

#include "readers/fields/counting.hpp"
#include "readers/fields/fields.hpp"

namespace quarto {

/// A row of a log, or one half-move of a list.
struct WrittenTurn {
    Line line = 0;
    std::vector<WrittenPiece> pieces{};  ///< the one placed, the one given, or both
    std::string square{};
    std::string row{};
    std::string column{};
    std::optional<Move> said{};  ///< a call or a pass
    bool is_row = false;

    [[nodiscard]] bool has_square() const { return !square.empty() || !row.empty(); }
    [[nodiscard]] bool is_idle() const { return pieces.empty() && !has_square() && !said; }
};

/// From the fields for a piece, a square and a call. Throws InputError.
WrittenTurn turn_in(const Record& row);

/// Of rows that are in order. Bare numbers are pieces and squares in turn, so they need to know
/// whether a piece is in hand. Throws InputError.
std::vector<WrittenTurn> written_turns(const std::vector<Record>& log, bool holding,
                                       bool from_empty);

/// 0 or 1. Throws a Refusal if numbers for squares do not show which.
int first_square_number(std::span<const WrittenTurn> turns, std::optional<int> count_from);
Square square_of(const WrittenTurn& turn, int first);

struct StatedMove {
    Move move;
    Line line = 0;
};

void add_moves(std::span<const WrittenTurn> turns, std::optional<Piece> hand,
               const Counting& counting, int first_square, std::vector<StatedMove>& moves);

}  // namespace quarto
