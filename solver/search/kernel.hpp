// The one interface behind which the search is compiled once for each instruction set.
#pragma once

#include "game/score.hpp"
#include "game/symmetry.hpp"
#include "search/geometry.hpp"
#include "search/task.hpp"
#include "search/transposition_table.hpp"
#include "search/weights.hpp"

namespace quarto::search {

// The number of empty squares from which a technique saves more than it costs.

/// Ordering the moves at all. Most attacks fail and try every move anyway.
constexpr int order_from(Score target) { return target > 0 ? 7 : 6; }
/// Dropping trait values that cannot be completed, and moves that are equivalent to others.
inline constexpr int simplify_from = 8;
/// Ranking squares by the gifts that can follow, and not at a glance.
constexpr int look_ahead_from(Score target) { return target > 0 ? 10 : 9; }
/// The transposition table.
inline constexpr int remember_from = 10;
/// A task for each move.
inline constexpr int split_from = 11;

static_assert(16 - remember_from <= Key::most_pieces);

/// What all tasks of a search share.
struct Context {
    const Geometry& geometry;
    const Symmetries& symmetries;
    const Ordering& ordering;
    TranspositionTable& table;
    bool parallel;
};

/// Is the position's score at least `target`? Complete lines count as void. Requires an empty
/// square, and no piece in hand that wins at once. Means nothing if the task was cancelled.
using Prove = bool(const Context& context, Task& task, const Position& position, Score target);

Prove prove_portable;
/// Null where the build or the processor has no AVX2.
Prove* avx2_prover();

}  // namespace quarto::search
