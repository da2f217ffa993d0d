// What Python's user wrote, read once. Later requests use the plain notation that comes back.
#pragma once

#include <string>

#include "api/parameters.hpp"

namespace quarto::api {

/// Whether the plain notation of the position needs `lapsed` beside it to keep its value.
bool counts_as_lapsed(const Rules& rules, const Position& position);

// Each gives a line of JSON, and throws InputError.

/// `position`, `lapsed`, `rules` (the lines and the traits) and `notes`. The piece in hand may come
/// apart from the text: as the word `piece`, or as the user's `number`.
std::string position_read(const Parameters& given, std::string_view text);
/// Those for the record's start, with `calls` and `moves`.
std::string record_read(const Parameters& given, std::string_view text);
/// The `numbering`: its `pieces` as sixteen hex digits, and its usual `first` number.
std::string numbering_read(const Parameters& given, std::string_view text);
/// The `piece` as a hex digit.
std::string piece_read(const Parameters& given, std::string_view text);

}  // namespace quarto::api
