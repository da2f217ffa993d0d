#include "play/turn_scores.hpp"

#include <algorithm>
#include <climits>
#include <numeric>
#include <tuple>
#include <utility>

namespace quarto {
namespace {

void narrow(ScoreRange& range, Score target, bool reached, const Position& after) {
    if (reached) {
        range.lower = std::max(range.lower, is_possible(-target, after) ? target : target + 1);
    } else {
        range.upper = std::min(range.upper, target - 1);
    }
}

}  // namespace

TurnScores::TurnScores(const Solver& solver, const Position& position, Control& control)
    : solver_(solver), control_(control), position_(position) {
    const auto add_gifts = [&](std::optional<Square> square, const Position& placed) {
        const int empty = placed.empty_squares().size();
        const PieceSet safe = safe_gifts(solver.rules(), placed);
        // A safe gift loses with the third placement at the soonest, and wins with the second.
        const ScoreRange open{std::min(0, 2 - empty), empty - 1};
        for (const Piece gift : placed.pool()) {
            turns_.push_back({{square, gift},
                              placed.give(gift),
                              safe.contains(gift) ? open : ScoreRange{-empty, -empty},
                              turns_.size()});
        }
    };
    const int count =
        (position.hand() ? position.empty_squares().size() : 1) * position.pool().size();
    turns_.reserve(static_cast<std::size_t>(count));
    if (position.hand()) {
        for (const Square square : position.empty_squares())
            add_gifts(square, position.place(square));
    } else {
        add_gifts(std::nullopt, position);
    }
    ask_in_ascending_order();
}

void TurnScores::ask_in_ascending_order() {
    order_.resize(turns_.size());
    std::iota(order_.begin(), order_.end(), std::size_t{0});
}

void TurnScores::keep_only(Square square) {
    std::erase_if(turns_, [&](const ScoredTurn& scored) { return scored.turn.square != square; });
    ask_in_ascending_order();
}

void TurnScores::find_alike_turns() {
    std::vector<Position> next;
    next.reserve(turns_.size());
    for (const ScoredTurn& turn : turns_) next.push_back(turn.after);
    const std::vector<std::size_t> firsts = first_alike(solver_, next);
    for (std::size_t i = 0; i < turns_.size(); ++i) turns_[i].kind = firsts[i];
    knows_kinds_ = true;
}

void TurnScores::prepare_for_deep_search() {
    Score evident = INT_MIN;  // some placement is known to reach it
    std::optional<Square> latest;
    ScoreRange placed = position_.hand() ? ScoreRange{} : evident_score(solver_, position_);
    for (auto& [turn, after, range, kind] : turns_) {
        if (std::exchange(latest, turn.square) != turn.square) {
            placed = evident_score(solver_, position_.place(*turn.square));
        }
        evident = std::max(evident, placed.lower);
        const ScoreRange theirs = evident_score(solver_, after);
        range = {-theirs.upper, std::min(-theirs.lower, placed.upper)};
    }
    std::erase_if(turns_, [&](const ScoredTurn& scored) { return scored.range.upper < evident; });
    find_alike_turns();

    std::vector<std::size_t> replies;
    replies.reserve(turns_.size());
    for (const ScoredTurn& turn : turns_)
        replies.push_back(safe_turns(solver_.rules(), turn.after).size());
    ask_in_ascending_order();
    std::ranges::stable_sort(order_, {}, [&](std::size_t i) { return replies[i]; });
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
    for (ScoredTurn& alike : knows_kinds_ ? std::span(turns_) : std::span(&turn, 1)) {
        if (alike.kind == turn.kind) narrow(alike.range, target, !*refuted, alike.after);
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
