// What the search is given, and the sizes of board at which its techniques pay.
#pragma once

#include "game/score.hpp"
#include "game/symmetry.hpp"
#include "search/geometry.hpp"
#include "search/task.hpp"
#include "search/transposition_table.hpp"
#include "search/turn_list.hpp"
#include "search/weights.hpp"

namespace quarto::search {

// The number of empty squares from which a technique saves more than it costs.

/// The transposition table.
inline constexpr int remember_from = 10;
/// A task for each turn.
inline constexpr int split_from = 11;

static_assert(17 - remember_from <= Key::most_pieces);

/// The score of winning with the nth placement from now, or a draw if the board is full before.
constexpr Score win_at(int nth, int empty) { return std::max(0, empty + 1 - nth); }
constexpr Score loss_at(int nth, int empty) { return -win_at(nth, empty); }

/// What all tasks of a search share.
struct Context {
    const Geometry& geometry;
    const Symmetries& symmetries;
    const Ordering& ordering;
    TranspositionTable& table;
    bool parallel;
};

/// The search, as compiled for one instruction set. Complete lines count as void. Both calls
/// require an empty square, and no piece in hand that wins at once.
class SearchKernel {
public:
    /// Is the position's score at least `target`? The answer is a bound on the score: a lower one
    /// if it is `target` or more, and else an upper one. It means nothing if the task was
    /// cancelled.
    virtual Score prove(const Context& context, Task& task, const Position& position,
                        Score target) const = 0;
    /// Lists the safe turns as the search orders them, but none after one that leaves the opponent
    /// no safe turn. Without a piece in hand a turn's square means nothing.
    virtual void list(const Context& context, Task& task, const Position& position, Score target,
                      TurnList& turns) const = 0;

protected:
    constexpr ~SearchKernel() = default;
};

}  // namespace quarto::search
