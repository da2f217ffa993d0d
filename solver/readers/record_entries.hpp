// A record is read in two steps, as a position is: its layout gives entries, and all of those
// together tell how pieces and squares are numbered.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "readers/fields.hpp"

namespace quarto {

/// A setting, a line of moves, a row of a table or an object of a log.
struct RecordEntry {
    enum class Kind : std::uint8_t { title, setting, moves, row, object };

    Kind kind;
    std::string place;  ///< "line 3"
    std::string text;   ///< as it was written
    Fields fields;
};

/// The field of a line such as "# rules: squares", if it is a setting.
std::optional<Field> setting_in(std::string_view line);

/// Whether these name both halves of a turn, so that a "move" beside them is only its number.
bool has_half_moves(const Fields& fields);

/// Skips blank lines, comments and headers. Throws InputError.
std::vector<RecordEntry> split_record(std::string_view text);

}  // namespace quarto
