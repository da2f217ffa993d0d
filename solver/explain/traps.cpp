#include "explain/traps.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/scores.hpp"
#include "game/symmetry.hpp"

namespace quarto {
namespace {

Position after(const Position& position, Turn turn) {
    return (turn.square ? position.place(*turn.square) : position).give(turn.gift);
}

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
        if (move.kind() == Move::Kind::give) return {move, std::nullopt, replies(next)};
        const std::vector<MoveValue> gifts = ask(solver_, next, {.moves = true}, control_).moves;
        for (const Move gift : best_moves(gifts)) {
            Traps with_gift{move, gift.piece(), replies(next.after(gift))};
            if (!traps.gift || with_gift.share() > traps.share()) traps = std::move(with_gift);
        }
        return traps;
    }

    JudgedReplies replies(const Position& position) {
        int endings = 0;  // placements that end the game, which the opponent has then not lost
        std::vector<std::pair<Turn, const bool*>> turns;
        std::vector<std::pair<Position, bool*>> unsolved;
        for (const Square square : position.empty_squares()) {
            const Position placed = position.place(square);
            if (placed.pool().empty() || can_call(rules_, placed)) {
                ++endings;
                continue;
            }
            const bool plainly_lost = evident_score(solver_, placed).upper < 0;
            for (const Piece gift : safe_gifts(rules_, placed)) {
                const Position answered = placed.give(gift);
                const auto [entry, is_new] = won_.try_emplace(class_of(answered), plainly_lost);
                if (is_new && !plainly_lost) unsolved.emplace_back(answered, &entry->second);
                turns.emplace_back(Turn{square, gift}, &entry->second);
            }
        }
        workers_of(solver_).for_each(control_, unsolved.size(), [&](std::size_t i) {
            *unsolved[i].second = scores_at_least(solver_, unsolved[i].first, 1, control_) == true;
        });
        JudgedReplies found{{}, endings + static_cast<int>(turns.size())};
        for (const auto& [turn, loses] : turns) {
            if (*loses) found.losing.push_back(turn);
        }
        return found;
    }

    /// The share of the best trap of the player who holds a piece in a drawn position. It looks no
    /// further once it has found one that is `enough`.
    double best_share(const Position& position, double enough) {
        double best = 0;
        for (const Turn turn : drawing_turns(position)) {
            if (best >= enough || control_.stopped()) break;
            const Position trap = after(position, turn);
            const auto [entry, is_new] = shares_.try_emplace(class_of(trap));
            if (is_new) entry->second = replies(trap).share();
            best = std::max(best, entry->second);
        }
        return best;
    }

    /// Requires a drawn position.
    std::vector<Turn> drawing_turns(const Position& position) {
        std::vector<Turn> turns = safe_turns(rules_, position);
        std::erase_if(turns, [&](Turn turn) {
            return scores_at_least(solver_, after(position, turn), 1, control_) != false;
        });
        return turns;
    }

private:
    using Class = std::tuple<std::uint64_t, unsigned, unsigned>;

    [[nodiscard]] Class class_of(const Position& position) const {
        const Position form = symmetries_.canonical(position);
        return {form.cells(), form.occupied().bits(), form.hand()->index()};
    }

    const Solver& solver_;
    Control& control_;
    const Rules& rules_;
    Symmetries symmetries_;
    /// Whether the player who receives the gift wins. Early in the game most positions are images
    /// of one another, so each class is solved once.
    std::map<Class, bool> won_;
    std::map<Class, double> shares_;  // of the replies that lose
};

}  // namespace

std::optional<JudgedReplies> judge_replies(const Solver& solver, const Position& position,
                                           Control& control) {
    JudgedReplies replies = TrapCounter(solver, control).replies(position);
    if (control.stopped()) return std::nullopt;
    return replies;
}

std::optional<Precaution> avoid_traps(const Solver& solver, const Position& position,
                                      Control& control) {
    if (ask(solver, position, {.weak = true}, control).value != Value{}) return std::nullopt;
    TrapCounter counter(solver, control);
    std::optional<Precaution> best;
    for (const Turn turn : counter.drawing_turns(position)) {
        const double share = counter.best_share(after(position, turn), best ? best->share : 1);
        if (!best || share < best->share) best = {turn, share};
    }
    return control.stopped() ? std::nullopt : best;
}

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
