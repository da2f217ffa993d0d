// Tables as spreadsheets save them, with tabs, commas, semicolons or bars between the cells.
#pragma once

#include <optional>

#include "readers/meanings.hpp"
#include "readers/statement.hpp"

namespace quarto {

/// Trimmed and unquoted, with the empty ones.
std::vector<std::string> cells_of(std::string_view row, char delimiter);

/// A cell that has no name over it.
Node unnamed_cell(std::size_t index, std::string_view text);

class TextTable {
public:
    /// Empty unless the row names a board, moves, or the parts of a turn.
    static std::optional<TextTable> under(std::string_view header, const Meanings& meanings);

    [[nodiscard]] char delimiter() const { return delimiter_; }
    [[nodiscard]] bool starts_with_board() const { return board_column_ == 0; }

    /// Whether it stops inside a quoted cell, which then goes on in the next line.
    [[nodiscard]] bool is_unfinished(std::string_view row) const;
    /// Whether a line under an unfinished row is a whole row, so that the quote was a stray one.
    [[nodiscard]] bool is_whole(std::string_view line) const;
    /// A comment, a blank row or the rule under a Markdown header, and not one with an id such as
    /// #1.
    [[nodiscard]] bool skips(std::string_view row) const;
    /// An object of the cells that are not blank. Throws InputError.
    [[nodiscard]] Node object_of(std::string_view row, int line) const;

    /// The game in a row such as this program prints: a plain position, settings by their names,
    /// and cells that are never read. It spares millions of rows the general way, which takes any
    /// other.
    [[nodiscard]] std::optional<StatedGame> plain_game(std::string_view row) const;

private:
    char delimiter_ = '\t';
    std::vector<std::string> names_;
    std::vector<Meaning> meanings_;
    std::optional<std::size_t> board_column_;
    bool has_list_column_ = false;
};

}  // namespace quarto
