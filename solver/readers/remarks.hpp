// Comments, titles and other remarks. They are skipped, but none may change the answer unseen:
// one that states a setting counts, and one that only speaks of rules gets a note.
#pragma once

#include <optional>
#include <string_view>

#include "readers/fields.hpp"
#include "readers/notes.hpp"

namespace quarto {

/// The name and value of a line such as "# rules: squares".
std::optional<Field> named_value(std::string_view line);

/// Rules, lines, traits, `lapsed` or `calls`.
bool is_setting(Role role);

/// A line that states a setting, with a value that it can have: "# rules: squares",
/// "Rules,squares".
std::optional<Field> setting_in(std::string_view line);

/// A comment or a title as a field: a setting, a field that nothing will use, or else a remark.
Field remark_field(std::string_view line);

/// Whether the line was meant to hold a position, readable or not.
bool has_board_marks(std::string_view line);

/// Adds a note if the skipped text speaks of rules.
void note_rules_in(std::string_view text, ReaderNotes& notes);

/// Whether a value that was left out could be the position's piece in hand, or a rule.
bool could_matter(std::string_view value, const Position& position);

/// Adds a note for each field that nothing has taken, and each remark that speaks of rules.
/// `position` is what was read, if that was a position.
void note_the_rest(const Fields& fields, ReaderNotes& notes,
                   const std::optional<Position>& position = std::nullopt);

}  // namespace quarto
