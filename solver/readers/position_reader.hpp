// Positions in every spelling.
//
// Text becomes fields (JSON members, columns or labels), the board's field becomes a grid, and the
// grid becomes pieces. All that here reads a text throws InputError on what it cannot read.
// `parse_position` in quarto/notation.hpp is the way in for a caller that cannot show notes.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "readers/fields.hpp"
#include "readers/notes.hpp"

namespace quarto {

/// As much of the rules as a text or some options state.
struct StatedRules {
    std::optional<Rules> lines{};  ///< its traits mean nothing
    std::optional<TraitSet> traits{};

    /// With what is not stated taken from `defaults`.
    [[nodiscard]] Rules over(const Rules& defaults) const;
};

/// From the texts of `rules`, `lines` and `traits`, each of which may be missing.
StatedRules parse_stated_rules(const std::optional<std::string>& name,
                               const std::optional<std::string>& lines,
                               const std::optional<std::string>& traits);

/// Those that the fields state, which are then used.
StatedRules take_rules(Fields& fields);

/// A position, with all else that its text says.
struct StatedPosition {
    Position position;
    StatedRules rules{};
    ReaderNotes notes{};
    /// An unused field that may well hold the piece in hand or a rule, or else empty.
    std::string doubtful_field{};

    /// The rules to solve it under: those `chosen` by the user, then the text's own, then the
    /// standard ones. If that overrules the text, a note says so.
    Rules settle_rules(const StatedRules& chosen);
};

/// The form that output uses, quickly. Empty for any other text.
std::optional<Position> plain_position(std::string_view text);

/// What a text in that form states.
inline StatedPosition stated_plainly(const Position& position, const Numbering& numbering) {
    StatedPosition stated;
    stated.position = position;
    if (!numbering.is_assumed()) stated.notes.add_plain(numbering);
    return stated;
}

/// Any spelling. Then call `settle_rules`, and show `notes.under` those rules.
StatedPosition read_stated_position(std::string_view text, const Numbering& numbering = {});

/// The same from parts with names, such as {Field("board", "[0, 12, ...]"), Field("piece", "10")}.
/// The piece is counted as the board is.
StatedPosition read_stated_position(Fields fields, const Numbering& numbering = {});

/// Whether a value that was left out could be the position's piece in hand, or a rule.
bool could_matter(std::string_view value, const Position& position);

/// Refuses a blank before sixteen pieces in a run: it may be square a1, and the last be in hand.
void check_leading_blank(std::string_view text);

}  // namespace quarto
