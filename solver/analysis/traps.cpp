#include "analysis/traps.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "game/symmetry.hpp"

namespace quarto {
namespace {

class TrapCounter {
public:
    explicit TrapCounter(Budget& budget)
        : budget_(budget), rules_(budget.rules()), symmetries_(rules_) {}

    [[nodiscard]] bool stopped() const { return stopped_; }

    Traps count(const Position& position, Move move) {
        const Position next = position.after(move);
        Traps traps{move};
        if (can_call(rules_, next)) return traps;
        if (move.kind() == Move::Kind::give) {
            std::tie(traps.losing, traps.replies) = tally(next);
            return traps;
        }
        const std::vector<MoveValue> gifts = budget_.moves(next);
        stopped_ = stopped_ || (!gifts.empty() && !gifts.back().value);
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
        if (is_new && !stopped_) entry->second = count_replies(position);
        return entry->second;
    }

    Tally count_replies(const Position& position) {
        int endings = 0;  // placements that end the game, which the opponent has then not lost
        std::vector<Position> answered;
        for (const Square square : position.empty()) {
            const Position placed = position.place(square);
            if (placed.pool().empty() || can_call(rules_, placed)) {
                ++endings;
                continue;
            }
            for (const Piece piece : safe_gifts(rules_, placed))
                answered.push_back(placed.give(piece));
        }
        const auto losing = budget_.count_wins(answered);
        stopped_ = !losing;
        return {losing.value_or(0), endings + static_cast<int>(answered.size())};
    }

    Budget& budget_;
    const Rules& rules_;
    Symmetries symmetries_;
    std::map<std::tuple<std::uint64_t, unsigned, unsigned>, Tally> tallies_;
    bool stopped_ = false;
};

}  // namespace

std::vector<Move> best_moves(const std::vector<MoveValue>& moves) {
    std::vector<Move> best;
    for (const auto& [move, value] : moves) {
        if (value && value == moves.front().value) best.push_back(move);
    }
    return best;
}

std::optional<std::vector<Traps>> rank_by_traps(Budget& budget, const Position& position,
                                                const std::vector<Move>& moves) {
    TrapCounter counter(budget);
    std::vector<Traps> ranking;
    for (const Move move : moves) {
        ranking.push_back(counter.count(position, move));
        if (counter.stopped()) return std::nullopt;
    }
    std::ranges::stable_sort(ranking, std::greater(), &Traps::share);
    return ranking;
}

}  // namespace quarto
