// Rows as spreadsheets save them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "readers/fields.hpp"

namespace quarto {

inline constexpr std::string_view delimiters = "\t;,|";

/// The cells of a row, trimmed and unquoted, empty ones included.
std::vector<std::string> cells_of(std::string_view row, char delimiter);

/// Whether the row stops inside a quoted cell, which then goes on in the next line.
bool ends_in_quotes(std::string_view row, char delimiter);

/// What a header row says about the rows under it.
struct Columns {
    char delimiter = '\t';
    Fields fields;  ///< all blank
    /// The column of the board, if all the others are remarks. A row then needs no fields.
    std::optional<std::size_t> lone_board{};

    /// The cells of a row under their names.
    [[nodiscard]] Fields filled(std::vector<std::string> cells) const;
};

/// A cell with no header over it.
Field unnamed_column(std::size_t index, std::string cell);

/// Empty unless some delimiter cuts the row into names that suffice.
std::optional<Columns> read_header(std::string_view row, bool (*suffices)(const Fields&));

/// Throws InputError, with the name, unless the text is a yes or a no.
bool parse_yes(std::string_view name, std::string_view text);

/// The line up to its #. A spreadsheet's #N/A or #REF! starts no comment.
std::string_view without_comment(std::string_view line);

/// Whether the line starts with a cell such as #1 or "#a7", which a comment's "# " is not.
bool starts_with_id(std::string_view line);

/// The |---|---| under the header of a Markdown table.
bool is_markdown_rule(std::string_view line);

/// A code fence, or a comment after //.
bool is_markup(std::string_view line);

/// Whether the line is a comment or markup, or only white space, delimiters and quotes.
bool is_filler(std::string_view line);

}  // namespace quarto
