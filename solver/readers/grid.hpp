// A position is read in two steps: its layout gives the text of each square, and those texts
// together tell how the pieces are spelt and numbered.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "readers/notes.hpp"

namespace quarto {

struct Grid {
    std::vector<std::string> cells;  ///< sixteen, row by row
    std::string hand;                ///< empty if none is written
    bool compact = false;            ///< one character to a square: the plain notation
};

/// Finds the squares in plain text: rows, lists, nested lists or a drawn grid. Throws InputError.
Grid split_grid(std::string_view written);

/// What a program knows of its own board, beyond the board's text.
struct FromProgram {
    /// The piece in hand: a number, counted as the board is, or else a piece in any spelling.
    std::string piece{};
    bool piece_is_number = false;
    /// Each of 0 to 15 once is a full board. Otherwise its 0 could be an empty square.
    bool full_from_0 = false;
};

/// What a board in numbers shows of where they start.
struct NumberSigns {
    bool has_empty_mark = false;  ///< such as -1
    int zeros = 0;
    bool has_16 = false;  ///< on the board or in hand
    bool has_positive = false;

    /// The number of the first piece. Empty if the board's one 0 could be a piece or a gap.
    [[nodiscard]] std::optional<int> first() const {
        if (has_empty_mark) return 0;
        if (zeros == 1 && has_positive && !has_16) return std::nullopt;
        return 1;
    }
};

/// `hand` is a piece in hand that was named apart from the grid, or empty. Throws InputError if a
/// text is no piece, or if it cannot be told whether the numbers start at 0 or 1.
Position read_grid(const Grid& written, std::string_view hand, const FromProgram& more,
                   const Numbering& numbering, ReaderNotes& notes);

}  // namespace quarto
