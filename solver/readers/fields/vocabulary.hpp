// The words by which a name or a remark that is not known may still matter.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace quarto {

/// In lower case. They part at signs and in camelCase, but a date, a time or a decimal is one.
std::vector<std::string> words_in(std::string_view text);

/// What a word speaks of. It may be several things, as bits.
enum Topics : unsigned {    // NOLINT(performance-enum-size)
    of_rules = 1U << 0,     ///< "rules", "variant"
    of_standard = 1U << 1,  ///< the three layouts
    of_squares = 1U << 2,
    of_torus = 1U << 3,
    of_other_lines = 1U << 4,
    of_other_game = 1U << 5,  ///< one that is not solved here
    of_traits = 1U << 6,
    of_lapse = 1U << 7,
    of_numbering = 1U << 8,
    of_calls = 1U << 9,
    of_hand = 1U << 10,    ///< "piece", "hand"
    of_giving = 1U << 11,  ///< "next", "selected": of the hand only beside a piece
    of_label = 1U << 12,
    of_clock = 1U << 13,
    of_count = 1U << 14,  ///< "no", "turn"
    of_game = 1U << 15,   ///< "game", "match"
    of_player = 1U << 16,
};

unsigned topics_of(std::string_view word);
/// Of all its words.
unsigned topics_in(std::string_view text);

/// A name such as "Event", "Player 2" or "start_time". What stands under it is no piece and no
/// move.
bool is_label(std::string_view name);

/// Such as "Game 2" or "match_id".
bool names_game(std::string_view text);

}  // namespace quarto
