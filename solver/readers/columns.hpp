// Rows as spreadsheets save them.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace quarto {

inline constexpr std::string_view delimiters = "\t;,|";

/// The cells of a row, trimmed and unquoted, empty ones included.
std::vector<std::string> cells_of(std::string_view row, char delimiter);

/// What a header row says about the rows under it.
struct Columns {
    char delimiter = '\t';
    std::size_t count = 0;
    std::vector<std::size_t> wanted;  ///< from left to right; never empty
};

/// Empty unless a cell of the row is one of the names, in any letter case.
std::optional<Columns> read_header(std::string_view row, std::span<const std::string_view> names);

/// Throws InputError, with the name, unless the text is a yes or a no.
bool parse_yes(std::string_view name, std::string_view text);

/// The line up to its #. A spreadsheet's #N/A or #REF! starts no comment.
std::string_view without_comment(std::string_view line);

/// Whether the line is a comment or a code fence, or only white space, delimiters and quotes.
bool is_filler(std::string_view line);

}  // namespace quarto
