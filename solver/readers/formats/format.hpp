// The one decision on a text's format.
#pragma once

#include <span>

#include "readers/fields/meanings.hpp"
#include "readers/formats/rows.hpp"

namespace quarto {

enum class Format : std::uint8_t { table, grid, entries, moves };

struct Body {
    Format format;
    std::size_t first;  ///< the index of its first row; the rows above are asides
};

/// The first row that meets a format's test decides, and the tests see that row and the next. Empty
/// if all the rows are asides.
std::optional<Body> find_body(std::span<const Row> rows, const Meanings& meanings);

/// Whether it is a literal or holds a board. A field of a known name is no entry.
bool is_entry(const Row& row, const Meanings& meanings);
/// Whether it is moves, perhaps after a player's name or a move's number.
bool is_move_row(const Row& row, const Meanings& meanings);
/// Whether it is the one word "position", or the like, over a plain list.
bool is_lone_header(const Row& row, const Meanings& meanings);

}  // namespace quarto
