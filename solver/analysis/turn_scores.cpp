#include "analysis/turn_scores.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace quarto {
namespace {

/// The turns that leave the fewest replies come first: they tend to have the smallest proofs.
std::vector<std::size_t> order_of_questions(const Rules& rules,
                                            const std::vector<ScoredTurn>& turns) {
    std::vector<std::size_t> replies;
    replies.reserve(turns.size());
    for (const ScoredTurn& turn : turns) replies.push_back(safe_turns(rules, turn.after).size());
    std::vector<std::size_t> order(turns.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return replies[i]; });
    return order;
}

}  // namespace

TurnScores::TurnScores(const Solver& solver, const Position& position, Control& control)
    : solver_(solver), control_(control), position_(position) {
    const auto add_gifts = [&](std::optional<Square> square, const Position& placed) {
        const auto [least, most] = evident_score(solver, placed);
        evident_ = std::max(evident_, least);
        for (const Piece gift : placed.pool()) {
            const Position after = placed.give(gift);
            const ScoreRange theirs = evident_score(solver, after);
            turns_.push_back(
                {{square, gift}, after, {-theirs.upper, std::min(-theirs.lower, most)}});
        }
    };
    if (position.hand()) {
        for (const Square square : position.empty_squares())
            add_gifts(square, position.place(square));
    } else {
        add_gifts(std::nullopt, position);
    }
    order_ = order_of_questions(solver.rules(), turns_);
}

void TurnScores::keep_only(Square square) {
    std::erase_if(turns_, [&](const ScoredTurn& scored) { return scored.turn.square != square; });
    order_ = order_of_questions(solver_.rules(), turns_);
}

void TurnScores::keep_best_placements() {
    std::erase_if(turns_, [&](const ScoredTurn& scored) { return scored.range.upper < evident_; });
    order_ = order_of_questions(solver_.rules(), turns_);
}

std::optional<Score> TurnScores::secure(int horizon) {
    const int empty = position_.empty_squares().size();
    const int first_of_ours = position_.hand() ? 1 : 2;
    const int last_cheap = position_.hand() ? 5 : 4;
    // Placement by placement: can we win with it, or else keep the opponent from doing so?
    for (int distance = 1; distance <= std::min(horizon, empty); ++distance) {
        // Far horizons cost nearly as much as the end of the game, which settles many at once.
        if (distance == last_cheap + 1 && horizon >= empty && any_reaches(0) == true)
            any_reaches(1);
        const Score win = empty + 1 - distance;
        const bool ours = distance % 2 == first_of_ours % 2;
        const auto reached = any_reaches(ours ? win : 1 - win);
        if (!reached) return std::nullopt;
        if (ours && *reached) return win;
        if (!ours && !*reached) return -win;
    }
    return std::min(0, horizon - empty);
}

bool TurnScores::reaches(ScoredTurn& turn, Score target) {
    if (const auto known = turn.range.at_least(target)) return *known;
    const auto refuted = scores_at_least(solver_, turn.after, 1 - target, control_);
    if (!refuted) return false;
    if (*refuted) {
        turn.range.upper = target - 1;
    } else {
        turn.range.lower = target;
    }
    return !*refuted;
}

std::optional<bool> TurnScores::any_reaches(Score target) {
    const auto proven = [&](const ScoredTurn& turn) { return turn.range.lower >= target; };
    const auto refuted = [&](const ScoredTurn& turn) { return turn.range.upper < target; };
    if (std::ranges::any_of(turns_, proven)) return true;
    for (const std::size_t i : order_) {
        if (reaches(turns_[i], target)) return true;
        if (!refuted(turns_[i])) return std::nullopt;
    }
    return false;
}

const ScoredTurn& TurnScores::best_known() const {
    return turns_[*std::ranges::max_element(order_, {}, [&](std::size_t i) {
        const auto [lower, upper] = turns_[i].range;
        return std::tuple(std::clamp(lower, -1, 1), std::clamp(upper, -1, 1), lower, upper);
    })];
}

}  // namespace quarto
