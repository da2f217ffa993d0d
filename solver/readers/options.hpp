// What the user asks for beside the input: options, parameters or keywords.
#pragma once

#include <functional>

#include "game/game.hpp"
#include "readers/fields/counting.hpp"
#include "readers/fields/meanings.hpp"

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

/// Throws InputError, with the name, unless the text is a yes or a no.
bool parse_yes(std::string_view name, std::string_view text);

struct InputOptions {
    StatedRules rules{};
    bool lapsed = false;  ///< every complete line of the start is void
    std::optional<Calls> calls{};
    std::optional<std::string> moves{};  ///< to be played on, as a list or a record
    /// How many of the input's own half-moves to keep before those. If it is no game, it counts
    /// those.
    std::optional<std::size_t> at{};
    WrittenPiece piece{};  ///< in hand at the start
    NumberOptions numbers{};
    Meanings meanings{};

    /// For what neither the input nor the user says.
    Rules usual_rules{};
    Calls usual_calls = Calls::automatic;
    /// The caller can solve under no others, so an input that names others is refused.
    bool rules_are_fixed = false;

    /// The rules of an input that names none.
    [[nodiscard]] Rules default_rules() const { return rules.over(usual_rules); }
};

/// From the texts of `rules`, `lines`, `traits`, `lapsed`, `calls`, `moves`, `numbering` and
/// `count-from`, and from each NAME=MEANING.
InputOptions read_input_options(
    const std::function<std::optional<std::string>(const std::string&)>& given,
    const std::vector<std::string>& fields);

/// For a caller that has a solver for these rules and no other.
InputOptions under_fixed_rules(const Rules& rules);

}  // namespace quarto
