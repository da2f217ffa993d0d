// A text that states one game: its format is decided, and that format's parser reads it.
//
//     input = {aside} [table | grid | entries | moves] {aside}
#pragma once

#include "readers/fields/fields.hpp"

namespace quarto {

struct Document {
    Record fields;
    std::vector<Record> log;       ///< a record for each row of moves
    bool is_list_of_moves = true;  ///< as against a table or a literal
};

/// Throws InputError.
Document read_document(std::string_view text, Subject subject, const Meanings& meanings);

}  // namespace quarto
