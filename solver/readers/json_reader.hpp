// JSON, and the dictionaries and objects that Python and JavaScript print, as fields.
#pragma once

#include <string_view>
#include <vector>

#include "readers/fields.hpp"

namespace quarto {

/// The members of an object, with those of the object within it that holds the board.
/// Throws InputError.
Fields json_position_fields(std::string_view text);

/// The fields of each entry of a log. That is a list of objects, one object after another, or an
/// object with "moves", whose other members come first. Throws InputError.
std::vector<Fields> json_record_fields(std::string_view text);

}  // namespace quarto
