// Moves as they are written: words in a list, or the rows of a log.
#pragma once

#include <span>

#include "readers/counting.hpp"
#include "readers/fields.hpp"

namespace quarto {

/// One word of a list, or one row of a log. Any part may be missing.
struct WrittenTurn {
    int line = 0;
    /// The first is placed on the square, unless another is in hand. The rest are given.
    std::vector<std::string> pieces{};
    std::string square{};  ///< a name or a number
    std::string row{}, column{};
    std::optional<Move> said{};  ///< a call or a pass
    /// The rest of a row, and the number before a word.
    Fields others{};
    bool is_row = false;

    [[nodiscard]] bool has_square() const {
        return !square.empty() || !row.empty() || !column.empty();
    }
    [[nodiscard]] int half_moves() const {
        return static_cast<int>(pieces.size()) + (has_square() ? 1 : 0) + (said ? 1 : 0);
    }
};

/// `holding` says whether a piece is in hand before the first. Throws InputError.
std::vector<WrittenTurn> written_turns(Node moves, bool holding, const Meanings& meanings);

/// Whether a piece is in hand after them, as far as that shows before the numbers are read.
bool holds_after(std::span<const WrittenTurn> turns, bool holding);

/// Where the numbers of squares, rows and columns start. Throws a Refusal if they do not show it.
int first_square_number(std::span<const WrittenTurn> turns, std::optional<int> count_from);

/// Requires a turn that has one. Throws InputError.
Square square_of(const WrittenTurn& turn, int first);

struct StatedMove {
    Move move;
    int line = 0;
};

/// Adds the turns' moves. Whether those are legal is for the game to say.
void add_moves(std::span<const WrittenTurn> turns, std::optional<Piece> hand,
               const Counting& counting, int first_square, std::vector<StatedMove>& moves);

}  // namespace quarto
