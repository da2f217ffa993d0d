#include "analysis/traps.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/scores.hpp"
#include "game/symmetry.hpp"

namespace quarto {
namespace {

class TrapCounter {
public:
    TrapCounter(const Solver& solver, Control& control)
        : solver_(solver),
          control_(control),
          rules_(solver.rules()),
          symmetries_(Symmetries::for_search(rules_)) {}

    Traps count(const Position& position, Move move) {
        const Position next = position.after(move);
        Traps traps{move};
        if (can_call(rules_, next)) return traps;
        if (move.kind() == Move::Kind::give) {
            std::tie(traps.losing, traps.replies) = tally(next);
            return traps;
        }
        const std::vector<MoveValue> gifts = ask(solver_, next, {.moves = true}, control_).moves;
        for (const Move gift : best_moves(gifts)) {
            const auto [losing, replies] = tally(next.after(gift));
            const Traps with_gift{move, gift.piece(), losing, replies};
            if (!traps.gift || with_gift.share() > traps.share()) traps = with_gift;
        }
        return traps;
    }

private:
    using Tally = std::pair<int, int>;  // losing replies, and all

    /// Early in the game most positions are images of one another, so each class is counted once.
    Tally tally(const Position& position) {
        const Position form = symmetries_.canonical(position);
        const std::tuple key(form.cells(), form.occupied().bits(), form.hand()->index());
        const auto [entry, is_new] = tallies_.try_emplace(key);
        if (is_new) entry->second = count_replies(position);
        return entry->second;
    }

    Tally count_replies(const Position& position) {
        int endings = 0;  // placements that end the game, which the opponent has then not lost
        int plainly_losing = 0;  // after placements that a table knows to lose
        std::vector<Position> answered;
        for (const Square square : position.empty_squares()) {
            const Position placed = position.place(square);
            if (placed.pool().empty() || can_call(rules_, placed)) {
                ++endings;
                continue;
            }
            const PieceSet gifts = safe_gifts(rules_, placed);
            if (evident_score(solver_, placed).upper < 0) {
                plainly_losing += gifts.size();
                continue;
            }
            for (const Piece piece : gifts) answered.push_back(placed.give(piece));
        }
        std::atomic<int> losing = plainly_losing;
        workers_of(solver_).for_each(control_, answered.size(), [&](std::size_t i) {
            if (scores_at_least(solver_, answered[i], 1, control_) == true) ++losing;
        });
        return {losing.load(), endings + plainly_losing + static_cast<int>(answered.size())};
    }

    const Solver& solver_;
    Control& control_;
    const Rules& rules_;
    Symmetries symmetries_;
    std::map<std::tuple<std::uint64_t, unsigned, unsigned>, Tally> tallies_;
};

}  // namespace

std::vector<Move> best_moves(const std::vector<MoveValue>& moves) {
    std::vector<Move> best;
    for (const auto& [move, value] : moves) {
        if (value && value == moves.front().value) best.push_back(move);
    }
    return best;
}

std::optional<std::vector<Traps>> rank_by_traps(const Solver& solver, const Position& position,
                                                const std::vector<Move>& moves, Control& control) {
    TrapCounter counter(solver, control);
    std::vector<Traps> ranking;
    for (const Move move : moves) {
        ranking.push_back(counter.count(position, move));
        if (control.stopped()) return std::nullopt;
    }
    std::ranges::stable_sort(ranking, std::greater(), &Traps::share);
    return ranking;
}

}  // namespace quarto
