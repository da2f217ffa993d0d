// The one way in. Every front end reads its input into a StatedGame and its user's options into
// InputOptions; `assemble` alone settles the rules, what has lapsed and how lines are called.
#pragma once

#include <functional>

#include "readers/stated_game.hpp"

namespace quarto {

/// What the user asks for beside the input: options, parameters or keywords.
struct InputOptions {
    StatedRules rules{};
    bool lapsed = false;  ///< every complete line of the start is void
    std::optional<Calls> calls{};
    std::optional<std::string> moves{};  ///< to be played on, as a list or a record
    Numbering numbering{};

    /// For what neither the input nor the user says.
    Rules usual_rules{};
    Calls usual_calls = Calls::automatic;
    /// The caller can solve under no others, so an input that names others is refused.
    bool rules_are_fixed = false;

    /// The rules of an input that names none.
    [[nodiscard]] Rules default_rules() const { return rules.over(usual_rules); }
};

/// From the texts of `rules`, `lines`, `traits`, `lapsed`, `calls`, `moves` and `numbering`.
InputOptions read_input_options(
    const std::function<std::optional<std::string>(const std::string&)>& given);

/// For a caller that has a solver for these rules and no other.
InputOptions under_fixed_rules(const Rules& rules);

struct NotedGame {
    Game game;
    std::vector<Note> notes{};
    PlayerNames players{};  ///< the first and the second, if the input names them
};

/// A choice overrules a position's own rules, with a note, but may not contradict a record.
/// Throws InputError, which is a Refusal where another choice is the remedy.
NotedGame assemble(StatedGame stated, const InputOptions& choices);

/// For a caller that cannot show notes: what could change the answer is refused instead.
Game undoubted(NotedGame noted);

}  // namespace quarto
