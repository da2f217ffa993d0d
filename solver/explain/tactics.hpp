// The five tactics. They are read off the board with no search for a value, and each holds against
// every defence.
//
// To block is to place on the empty square of a threat. A reply is a placement that leaves a safe
// gift. An own goal is the loser's own doing; the other four describe the winner's gift.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "quarto/rules.hpp"

namespace quarto {

/// In the order in which they are taught.
enum class Pattern : std::uint8_t {
    own_goal,        ///< a placement that is no reply, though there was one
    poisoned_block,  ///< the last safe piece has no reply, though a block would free another
    squeeze,         ///< one of several safe pieces has no reply
    fork,            ///< the last safe piece has no reply, and no block frees another
    forced_block,    ///< every reply is a block, and every safe gift then allows one of those three
};

inline constexpr std::array all_patterns{Pattern::own_goal, Pattern::poisoned_block,
                                         Pattern::squeeze, Pattern::fork, Pattern::forced_block};

std::string_view to_string(Pattern pattern);   ///< "own-goal"
std::string_view in_words(Pattern pattern);    ///< "own goal"
std::string with_article(Pattern pattern);     ///< "an own goal"
std::string_view advice(Pattern pattern);      ///< a sentence for the next game
Pattern parse_pattern(std::string_view text);  ///< in either spelling; throws InputError

/// A pattern on a board: the winner's turn, or the placement that is an own goal.
struct Tactic {
    Pattern pattern;
    Position board;                ///< after the placement, and before the gift
    std::optional<Square> square;  ///< empty if the turn is a gift alone
    std::optional<Piece> gift;     ///< empty for an own goal
};

/// Where the piece in hand leaves a safe gift.
SquareSet reply_squares(const Rules& rules, const Position& position);

/// Whether the piece in hand has no reply, and is not the last.
bool is_cornered(const Rules& rules, const Position& position);

/// The pieces left that win on this square and on no other.
PieceSet freed_by_block(const Rules& rules, const Position& board, Square square);

/// The tactic that this gift is, on a board with no piece in hand.
std::optional<Tactic> tactic_of_gift(const Rules& rules, const Position& board, Piece gift);

/// Every turn of the player to act that is a tactic. None where they can win at once.
std::vector<Tactic> named_wins(const Rules& rules, const Position& position);

/// The one of those that names the win: a fork, a poisoned block, a squeeze or a forced block, in
/// that order. No win is faster, since every win within three placements is one of the first three.
std::optional<Tactic> fastest_tactic(const Rules& rules, const Position& position);

/// What a half-move walks into.
struct Pitfall {
    Tactic tactic;
    std::optional<Piece> gift;  ///< the one that allows it; empty for an own goal
};

/// A placement is judged with the gift that followed it. Failing that, every safe gift must allow
/// a tactic, and one of them stands for all.
std::optional<Pitfall> pitfall_of(const Rules& rules, const Position& position, Move move,
                                  std::optional<Piece> gift = {});

}  // namespace quarto
