// How hard a move makes it for the opponent to go right.
//
// A reply is a whole turn: a placement and the gift after it. Replies that hand over a piece that
// wins at once are left out, since anyone can see those. The traps of a placement are those of
// the most trap-laden of the best gifts after it.
#pragma once

#include "core/ask.hpp"
#include "play/turn.hpp"

namespace quarto {

struct JudgedReplies {
    std::vector<Turn> losing;  ///< in ascending order
    int count = 0;             ///< of all, losing or not

    [[nodiscard]] double share() const {
        return count == 0 ? 0 : static_cast<double>(losing.size()) / count;
    }
};

struct Traps {
    Move move;
    std::optional<Piece> gift{};  ///< the one to follow a placement with
    JudgedReplies replies{};

    [[nodiscard]] double share() const { return replies.share(); }
};

/// The replies of the player who holds a piece. Empty if the control stopped first.
std::optional<JudgedReplies> judge_replies(const Solver& solver, const Position& position,
                                           Control& control);

/// The moves that share the first one's value, in a list that has the best first.
std::vector<Move> best_moves(const std::vector<MoveValue>& moves);

/// The moves by their share of losing replies, highest first; equals keep their order.
/// Empty if the control stopped first.
std::optional<std::vector<Traps>> rank_by_traps(const Solver& solver, const Position& position,
                                                const std::vector<Move>& moves, Control& control);

/// A turn, and the share of the replies that the opponent's best trap after it would catch.
struct Precaution {
    Turn turn;
    double share;
};

/// Of the turns that keep a draw, the first that leaves the opponent's best trap the weakest. Empty
/// if the position is no draw, or the control stopped first.
std::optional<Precaution> avoid_traps(const Solver& solver, const Position& position,
                                      Control& control);

}  // namespace quarto
