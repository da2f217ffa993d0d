// Game records: pieces and squares in turn, such as "b b1 8 c4", or a table or JSON log of them.
//
// In a file, settings may come first: "# rules: squares", "# lines: rows,corners",
// "# traits: color", "# calls: manual", "# start: POSITION" and "# lapsed: yes". So may the
// names of the players: "# first: Ann" and "# second: Bo".
#pragma once

#include <string_view>

#include "readers/stated_game.hpp"

namespace quarto {

/// Reads the bytes of a file. The InputError for a bad record gives the line and the move.
StatedGame read_record(std::string_view bytes, const Numbering& numbering = {});

/// The same for moves that go on from a position with this piece in hand. There may be none.
StatedGame read_further_moves(std::string_view text, const Numbering& numbering,
                              std::optional<Piece> hand);

/// A text that is either a position or a record.
StatedGame read_pasted(std::string_view bytes, const Numbering& numbering = {});

}  // namespace quarto
