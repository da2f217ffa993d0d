// Game records: pieces and squares in turn, such as "b b1 8 c4", or a table or JSON log of them.
//
// In a file, settings may come first: "# rules: squares", "# lines: rows,corners",
// "# traits: color", "# calls: manual", "# start: POSITION" and "# lapsed: yes". So may the
// names of the players: "# first: Ann" and "# second: Bo".
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/notation.hpp"
#include "readers/notes.hpp"

namespace quarto {

/// Plays moves on, in any spelling, numbered or not, and returns the notes on them. The InputError
/// for a bad move gives its number, and the moves before it stay played.
ReaderNotes play_moves(Game& game, std::string_view moves, const Numbering& numbering = {});

/// Reads the bytes of a file. `blank` gives the rules, start and calls that the record does not.
/// The InputError for a bad record gives the line and the move.
NotedGame read_noted_record(std::string_view bytes, const Game& blank = Game(),
                            const Numbering& numbering = {});

/// The game alone, for a record that this program wrote.
Game read_record(std::string_view bytes, const Game& blank = Game());

/// A text that is either: a position is a game with no moves. Rules that it names replace
/// `blank`'s.
NotedGame read_pasted(std::string_view bytes, const Game& blank, const Numbering& numbering = {});

}  // namespace quarto
