// The one way in. Each step returns its result or refuses; none tries a second reading.
//
//     text ─▶ rows ─▶ fields ─▶ StatedGame ─▶ Game
//         formats/      statement.hpp    here, with the user's options
//
// `assemble` alone settles the rules, what has lapsed and how lines are called.
#pragma once

#include "readers/refusal.hpp"
#include "readers/statement.hpp"

namespace quarto {

struct Reading {
    Game game;
    std::string note{};  ///< if an option has overruled the text
    RecordFacts facts{};
};

/// An option overrules a position's own rules, but may not contradict a record.
/// Throws InputError, which is a Refusal where an option is the remedy.
Reading assemble(const StatedGame& stated, const InputOptions& options);

/// All the steps but the last, and all of them. The text is UTF-8.
StatedGame read_statement(std::string_view text, Subject subject, const InputOptions& options);
Reading read_text(std::string_view text, Subject subject, const InputOptions& options = {});

/// For a position that needs no reading: the last step, with any moves of the options.
Reading read_plain(const Position& position, const InputOptions& options);

}  // namespace quarto
