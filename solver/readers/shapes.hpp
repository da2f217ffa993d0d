// What a row or a value looks like. These tests choose among the productions of the grammar; the
// one that is chosen then parses strictly. All but `comment_field` take text without typography.
#pragma once

#include <optional>

#include "readers/meanings.hpp"
#include "readers/tree.hpp"

namespace quarto {

/// Blank, a code fence, or a spreadsheet's row of empty cells.
bool is_filler(std::string_view row);

/// It starts with # or //. A spreadsheet's #N/A or #REF! is no comment.
bool is_comment(std::string_view row);
std::string_view without_comment(std::string_view row);

/// The field of a comment `# key: value`. Any other is not read.
std::optional<Node> comment_field(std::string_view comment, const Meanings& meanings);

/// `key: value`, `key = value`, or a title of two cells such as `Rules,squares`.
std::optional<Node> label_in(std::string_view row, const Meanings& meanings);

/// A word that is no part of any notation.
bool is_prose_word(std::string_view word);
/// It has such a word, and names no square.
bool is_prose(std::string_view row);

/// One character to a square, such as ".b5.".
bool is_run(std::string_view word);

/// How many squares the text begins with, in any spelling that fits in a row. A mistyped one
/// counts.
int leading_squares(std::string_view text);
inline bool is_board_shaped(std::string_view text) { return leading_squares(text) >= 12; }

bool is_outcome(std::string_view word);

/// A piece in words is one word here, and so is a move number such as "1.". There are at most a few
/// more than any game has.
std::vector<std::string> move_words(std::string_view text);
std::optional<int> move_number(std::string_view word);
bool names_square(std::string_view text);

}  // namespace quarto
