// Positions in every spelling. `parse_position` in quarto/notation.hpp is the short way in.
#pragma once

#include <optional>
#include <string_view>

#include "quarto/rules.hpp"

namespace quarto {

/// A position, with the rules that its text names, if it names any.
struct StatedPosition {
    Position position;
    std::optional<Layout> layout{};
    std::optional<TraitSet> traits{};
};

/// The form that output uses, quickly. Empty for any other text.
std::optional<Position> plain_position(std::string_view text);

/// Throws InputError.
StatedPosition read_stated_position(std::string_view text);

/// An object with a "position", or with a "board" and a "piece". Throws InputError.
/// The caller has checked the limits.
StatedPosition read_json_position(std::string_view text);

}  // namespace quarto
