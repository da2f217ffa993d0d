// Lines become rows. A row goes on over a line's end inside quotes, or inside the brackets of a
// literal. What says nothing is dropped here: empty and ruled lines, and comments that are no
// field.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "readers/tree.hpp"

namespace quarto {

struct Row {
    std::string text{};
    Line line = 0;            ///< its first
    bool is_comment = false;  ///< then the text is "name: value", without the #
};

/// Each call appends the rows that it settles.
class RowCutter {
public:
    void add(std::string_view line, std::vector<Row>& rows);
    void finish(std::vector<Row>& rows);

    /// In place of `add`, for a line that is no comment and not ruled: its number, if it is a row
    /// just as it stands. Otherwise the line is not taken.
    std::optional<Line> take_whole(std::string_view line);

private:
    enum class Ending : std::uint8_t { closed, open, broken };

    void take(Row line, std::vector<Row>& rows);
    /// Of the row so far, with this as its latest line.
    Ending scan(std::string_view line);
    /// The quote or bracket was a stray one. Its line is a row, and those under it are cut anew.
    void give_up(std::vector<Row>& rows);

    Line lines_ = 0;
    std::vector<Row> held_;  // the lines of a row that is still open
    std::size_t held_bytes_ = 0;
    bool quoted_ = false;
    int depth_ = 0;
};

/// Of a whole text. If that has one line, the row's is 0.
std::vector<Row> rows_of(std::string_view text);

/// Such as #N/A or #SPILL!, which a spreadsheet writes in place of a cell.
bool is_spreadsheet_error(std::string_view text);

}  // namespace quarto
