// From the fields of a record's entries to moves.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "readers/fields.hpp"
#include "readers/notes.hpp"
#include "readers/piece_reader.hpp"
#include "readers/record_entries.hpp"

namespace quarto {

/// Marks the fields that it takes as used.
WrittenTurn take_turn(Fields& fields);

/// Where a record is one list of numbers, splits it into entries for pieces and squares in turn.
void pair_bare_numbers(std::vector<RecordEntry>& entries, bool piece_in_hand, ReaderNotes& notes);

/// Whether each kind of number starts at 0 or 1. A 0 tells that, as does the highest of the others.
class RecordCounting {
public:
    /// Notes what it has to assume. Throws InputError if rows and columns do not tell.
    RecordCounting(std::span<const RecordEntry> entries, const Numbering& numbering,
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
