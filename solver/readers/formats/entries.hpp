// A row with no header over it.
//
//     entry  = literal | {text SEP} [prefix] position [SEP claim] {SEP text} | move {move}
//     prefix = number ("." | ")") | "#" number | title
//     claim  = outcome SEP distance [SEP rules] [SEP traits] [SEP lines] [SEP "lapsed"]
#pragma once

#include "readers/fields/fields.hpp"
#include "readers/formats/rows.hpp"

namespace quarto {

/// One record, unless the row is a list of them. Throws InputError.
std::vector<Record> read_entry(const Row& row, Subject subject, const Meanings& meanings);

}  // namespace quarto
