// A row's cells, quoted as RFC 4180 says.
//
// No library does this for us. Boost's tokenizer drops a doubled quote; fast-cpp-csv-parser has no
// line breaks in cells, and its columns are fixed when it is compiled; libcsv is a compiled library
// that the builds for WebAssembly and Windows lack. And none keeps a bare (1, 2) in one cell.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace quarto {

/// The separator of a row that has no other: any run of blanks.
inline constexpr char by_blanks = ' ';

/// The place of the quote that ends a cell whose text starts here, or npos.
std::size_t closing_quote(std::string_view text, std::size_t from);

/// Goes on inside `depth` brackets, past strings and comments, to the place after the last has
/// closed. If the text ends first it gives npos, and `depth` says how many are open.
std::size_t after_brackets(std::string_view text, std::size_t from, int& depth);

/// The first of tab, |, ; and , that the row holds outside quotes and brackets.
char separator_of(std::string_view row);

/// Throws InputError if a comment that shares its row would be a setting on a row of its own.
void require_plain_comment(std::string_view comment);
/// Without blanks at its ends, and without " # " and what follows.
std::string_view without_comment(std::string_view text);

/// Gives each cell without its quotes or its comment. Bars at both ends of a row are a border.
class CellCutter {
public:
    CellCutter(std::string_view row, char separator);

    /// It is good until the next call.
    std::optional<std::string_view> next();

private:
    /// Empty unless the cell is a quoted one.
    std::optional<std::string_view> take_quoted();
    std::string_view take_until(std::size_t end);

    std::string_view rest_;
    char separator_;
    bool ended_ = false;
    std::string unescaped_;
};

std::vector<std::string> cells_of(std::string_view row, char separator);
std::vector<std::string> cells_of(std::string_view row);
std::vector<std::string> filled_cells_of(std::string_view row);

}  // namespace quarto
