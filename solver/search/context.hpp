// What the search is given, and the sizes of board at which its techniques pay.
#pragma once

#include "game/orbit_forms.hpp"
#include "game/score.hpp"
#include "search/geometry.hpp"
#include "search/task.hpp"
#include "search/transposition_table.hpp"
#include "search/turn_list.hpp"
#include "search/weights.hpp"

// A function with all its helpers inlined. Under AddressSanitizer that would take minutes to
// compile.
#ifdef __SANITIZE_ADDRESS__
#define QUARTO_ONE_FUNCTION [[gnu::noinline]]
#else
#define QUARTO_ONE_FUNCTION [[gnu::flatten, gnu::noinline]]
#endif

namespace quarto::search {

// The number of empty squares from which a technique saves more than it costs.

/// Ranking the turns of all squares before any is tried, and not a square at a time.
inline constexpr int rank_all_from = 8;
static_assert(rank_all_from > 7, "seven squares always go a square at a time");
/// The transposition table, for questions that look this many placements ahead or more.
inline constexpr int remember_from = 10, remember_depth = 6;
/// In a long search, looking for a square that is known to be good before any is tried.
inline constexpr int reuse_from = 11;
/// A task for each turn, in a search that looks this many placements ahead or more.
inline constexpr int split_from = 11, split_depth = 4;
/// Looking a turn deeper to order the turns. Searches from here on count as long.
inline constexpr int scout_from = 13, scout_depth = 10;

static_assert(17 - remember_from < Key::most_pieces);

/// What a cancelled task returns in place of a score. It is never stored or reported.
inline constexpr Score abandoned = 99;
inline constexpr Score drawn = 0;

/// The score of winning with the nth placement from now, or a draw if the board is full before.
constexpr Score win_at(int nth, int empty) { return std::max(drawn, empty + 1 - nth); }
constexpr Score loss_at(int nth, int empty) { return -win_at(nth, empty); }

class SearchKernel;

/// What all tasks of a search share.
struct Context {
    const SearchKernel& kernel;
    const Geometry& geometry;
    const Symmetries& symmetries;
    const Ordering& ordering;
    TranspositionTable& table;
    bool parallel;
    bool long_search = false;  ///< so that different turns often lead to one board
    /// If the plan has it, where `symmetries` are but a part of the group. Keys of the two kinds
    /// may share a table, since each spells a board that is equivalent to its own.
    const OrbitForms* whole_group = nullptr;

    /// A piece in hand adds a bit to every plane, so a mark above them keeps such keys apart.
    [[nodiscard]] Key key(std::uint64_t cells, SquareSet occupied,
                          std::optional<Piece> hand) const {
        CanonicalBoard form = whole_group != nullptr
                                  ? whole_group->canonical_board(cells, occupied, hand)
                                  : symmetries.canonical_board(cells, occupied, hand);
        if (hand) form.planes[0] |= 1U << (Key::most_pieces - 1);
        return Key(form);
    }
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
    /// Lists the safe turns as the weights order them, but none after one that leaves the opponent
    /// no safe turn. Without a piece in hand a turn's square means nothing.
    virtual void list(const Context& context, const Position& position, Score target,
                      TurnList& turns) const = 0;

protected:
    constexpr ~SearchKernel() = default;
};

}  // namespace quarto::search
