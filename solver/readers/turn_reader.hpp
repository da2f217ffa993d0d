// From the fields of a record's entries to moves.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "readers/fields.hpp"
#include "readers/notes.hpp"
#include "readers/piece_reader.hpp"

namespace quarto {

/// What one entry says of the moves. Any part may be empty.
struct WrittenTurn {
    std::string moves;                ///< in a row, as `read_moves` takes them
    std::vector<std::string> pieces;  ///< one that is placed, one that is given, or both
    std::string square;               ///< by name or number
    std::string row;
    std::string column;
    std::string call;

    [[nodiscard]] bool empty() const;
};

/// Marks the fields that it takes as used.
WrittenTurn take_turn(Fields& fields);

/// Whether each kind of number starts at 0 or 1. A 0 tells that, as does the highest of the others.
class RecordCounting {
public:
    /// Notes what it has to assume. Throws InputError if rows and columns do not tell.
    RecordCounting(std::span<const WrittenTurn> turns, const Numbering& numbering,
                   ReaderNotes& notes);

    [[nodiscard]] const Counting& pieces() const { return pieces_; }
    /// The square that the turn gives in numbers, if it does. Throws InputError if there is no
    /// such.
    [[nodiscard]] std::optional<Square> numbered_square(const WrittenTurn& turn) const;

private:
    Counting pieces_;
    int first_square_ = 0;
    int first_row_ = 0;  // and column
};

}  // namespace quarto
