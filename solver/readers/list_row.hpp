// One row of a file of positions. Reading it depends on no other row, so any thread may do it.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "readers/columns.hpp"
#include "readers/stated_game.hpp"

namespace quarto {

/// What the lines above a row say about it.
struct ListContext {
    std::optional<Columns> header{};
    Fields settings{};    ///< from comments and titles; a row's own win over them
    ReaderNotes notes{};  ///< on the comments and titles that were skipped
};

struct ListRow {
    std::uint64_t line_number = 0;
    std::string text;
    std::shared_ptr<const ListContext> context{};  ///< null if they say nothing
};

/// Throws InputError.
StatedGame read_row(const ListRow& row, const Numbering& numbering = {});

}  // namespace quarto
