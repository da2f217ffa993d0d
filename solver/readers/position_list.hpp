// Files of positions, one to a row, as editors, spreadsheets and this program save them.
//
// Which lines are rows, and under which header and settings, depends on the lines before: a
// RowFinder settles that, in order and cheaply. list_row.hpp reads the rows.
#pragma once

#include <vector>

#include "readers/list_row.hpp"

namespace quarto {

/// Takes up blank lines, comments, headers and titles. Each call appends the rows that it settles.
class RowFinder {
public:
    void add(std::string line, std::vector<ListRow>& rows);

    /// Whether a line at the top is held back: it is a title if a header follows, and else bad.
    [[nodiscard]] bool undecided() const;
    /// Takes it that no header follows.
    void decide(std::vector<ListRow>& rows);
    /// At the end of the input. Returns the notes on settings that no row came after.
    ReaderNotes finish(std::vector<ListRow>& rows);

private:
    [[nodiscard]] const Columns* header() const;
    /// The context from here on. The rows so far keep theirs.
    ListContext& changed_context();

    /// False if the line is a row.
    bool take_up(ListRow& row);
    void take_remark(std::string_view line);
    /// The lines at the top were titles.
    void end_preamble();
    /// Holds on to a row with a line end inside a quoted cell. False if the row is no such.
    bool join_quoted(ListRow& row, std::vector<ListRow>& rows);

    std::uint64_t lines_ = 0;
    bool at_top_ = true;
    std::shared_ptr<const ListContext> context_;
    ReaderNotes unapplied_;
    std::vector<ListRow> preamble_;
    std::vector<ListRow> unclosed_;
};

}  // namespace quarto
