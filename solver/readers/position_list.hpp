// Files of positions, one to a row, as editors, spreadsheets and this program save them.
//
// Which lines are rows, and under which header, depends on the lines before: a RowFinder settles
// that, in order and cheaply. Reading a row depends on nothing else, so any thread may do it.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "readers/columns.hpp"
#include "readers/position_reader.hpp"

namespace quarto {

struct ListRow {
    std::uint64_t line_number = 0;
    std::string text;
    std::shared_ptr<const Columns> header{};  ///< null if there is none
};

/// Throws InputError.
StatedPosition read_row(const ListRow& row, const Numbering& numbering = {});

/// Skips blank lines, comments, headers and titles. Each call appends the rows that it settles.
class RowFinder {
public:
    void add(std::string line, std::vector<ListRow>& rows);

    /// Whether a line at the top is held back: it is a title if a header follows, and else bad.
    [[nodiscard]] bool undecided() const;
    /// Takes it that no header follows.
    void decide(std::vector<ListRow>& rows);
    /// At the end of the input.
    void finish(std::vector<ListRow>& rows);

private:
    /// Holds on to a row with a line end inside a quoted cell. False if the row is no such.
    bool join_quoted(ListRow& row, std::vector<ListRow>& rows);

    std::uint64_t lines_ = 0;
    bool at_top_ = true;
    std::shared_ptr<const Columns> header_;
    std::vector<ListRow> preamble_;
    std::vector<ListRow> unclosed_;
};

}  // namespace quarto
