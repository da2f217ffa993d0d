// What an input says, and no more: no default is filled in. assembly.hpp makes a game of it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "game/record_text.hpp"
#include "readers/fields.hpp"
#include "readers/notes.hpp"

namespace quarto {

/// As much of the rules as a text or some options state.
struct StatedRules {
    std::optional<Rules> lines{};  ///< its traits mean nothing
    std::optional<TraitSet> traits{};

    /// With what is not stated taken from `defaults`.
    [[nodiscard]] Rules over(const Rules& defaults) const;
    [[nodiscard]] StatedRules over(const StatedRules& defaults) const;
};

/// From the texts of `rules`, `lines` and `traits`, each of which may be missing.
StatedRules parse_stated_rules(const std::optional<std::string>& name,
                               const std::optional<std::string>& lines,
                               const std::optional<std::string>& traits);

struct StatedMove {
    Move move;
    std::string place{};  ///< "line 3", for a message
};

struct StatedGame {
    std::optional<Position> start{};  ///< with no line void
    StatedRules rules{};
    std::optional<bool> lapsed{};  ///< whether every complete line of the start is void
    std::optional<Calls> calls{};
    std::vector<StatedMove> moves{};
    /// A record's settings are part of its game, where a position can be solved under any.
    bool is_record = false;
    bool is_log = false;  ///< a table or JSON, and not a list of moves
    /// A program's log has no calls, and its last entry may name a gift though it has just won.
    bool may_give_after_win = false;
    PlayerNames players{};  ///< the first and the second, if they are named
    ReaderNotes notes{};
};

/// Takes the rules, `lapsed` and `calls` that the fields state. Throws InputError.
void take_settings(Fields& fields, StatedGame& stated);

}  // namespace quarto
