// What a log's own numbers say: whether it is one game, whole and in order.
#pragma once

#include "readers/notes.hpp"
#include "readers/record_entries.hpp"

namespace quarto {

/// Turns a log round if its newest entry comes first. Throws InputError if it holds several games,
/// or if its turns are numbered with a gap or out of order. What is only suspect gets a note.
/// A game `from_the_empty_board` must begin with its first turn.
void put_in_order(std::vector<RecordEntry>& entries, bool from_the_empty_board, ReaderNotes& notes);

}  // namespace quarto
