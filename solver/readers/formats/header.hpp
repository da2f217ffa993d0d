// The row that names a table's columns.
#pragma once

#include "readers/fields/meanings.hpp"
#include "readers/formats/rows.hpp"

namespace quarto {

struct Header {
    std::vector<std::string> names;  ///< as they are written; some may be blank
    char separator;
    Line line;
};

/// Empty unless the row is one. It holds no piece, square or board. And it names a column that a
/// game needs, or has as many cells as the row below, which holds such a value. That may be null.
std::optional<Header> header_in(const Row& row, const Row* below, const Meanings& meanings);

}  // namespace quarto
