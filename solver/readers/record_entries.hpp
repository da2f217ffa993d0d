// A record is read in two steps, as a position is: its layout gives entries, and all of those
// together tell how pieces and squares are numbered.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "readers/fields.hpp"

namespace quarto {

/// What one entry says of the moves. Any part may be empty.
struct WrittenTurn {
    std::string moves;                ///< in a row, as `read_moves` takes them
    std::vector<std::string> pieces;  ///< one that is placed, one that is given, or both
    std::string square;               ///< by name or number
    std::string row;
    std::string column;
    std::string call;

    [[nodiscard]] bool has_square() const { return !(square + row + column).empty(); }
    [[nodiscard]] bool empty() const {
        return pieces.empty() && !has_square() && (moves + call).empty();
    }
};

/// A comment or setting, a title, a line of moves, a row of a table or an object of a log.
struct RecordEntry {
    enum class Kind : std::uint8_t { comment, title, moves, row, object };

    Kind kind;
    std::string place{};  ///< "line 3"
    std::string text{};   ///< as it was written
    Fields fields{};
    WrittenTurn turn{};  ///< for turn_reader.hpp to take from the fields
};

/// Whether these name both halves of a turn, so that a "move" beside them is only its number.
bool has_half_moves(const Fields& fields);

/// Skips blank lines and headers. Throws InputError.
std::vector<RecordEntry> split_record(std::string_view text);

}  // namespace quarto
