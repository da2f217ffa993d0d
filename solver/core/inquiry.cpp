#include "core/inquiry.hpp"

#include <algorithm>

namespace quarto {
namespace {

bool is_gift(Move move) { return move.kind() == Move::Kind::give; }

}  // namespace

Inquiry::Inquiry(const Oracle& oracle, const Position& position, Control& control)
    : oracle_(oracle),
      rules_(oracle.searcher().rules()),
      position_(position),
      control_(control),
      range_(score(position)) {
    result_.bounds = bounds(range_);
    result_.value = result_.bounds.exact();
    result_.stopped = !result_.value;
}

ScoreRange Inquiry::score(const Position& position) {
    if (can_call(rules_, position)) return {call_score(position), call_score(position)};
    return oracle_.score(position, control_);
}

Bounds Inquiry::bounds(ScoreRange range) const {
    const int empty = position_.empty_squares().size();
    Bounds bounds{to_value(range.lower, empty), to_value(range.upper, empty)};
    if (control_.query().weak) bounds.lower.distance = bounds.upper.distance = std::nullopt;
    return bounds;
}

void Inquiry::add_line() {
    if (!result_.value) return;
    if (can_call(rules_, position_)) {
        result_.line = {Move::call()};
        return;
    }
    Position position = position_;
    Score score = control_.query().weak ? static_cast<int>(result_.value->outcome) : range_.lower;
    while (!position.is_full() && !can_call(rules_, position)) {
        const auto move = best_move(position, score);
        if (!move) {
            result_.stopped = true;
            break;
        }
        result_.line.push_back(*move);
        position = position.after(*move);
        if (is_gift(*move)) score = -score;
    }
}

std::optional<Move> Inquiry::best_move(const Position& position, Score score) {
    if (const auto hand = position.hand()) {
        const SquareSet wins = winning_squares(rules_, position, *hand);
        if (!wins.empty()) return Move::place(wins.first());
    }
    const std::vector<Move> moves = legal_moves(rules_, position);
    if (control_.query().weak && score < 0) {
        // All moves lose and no distance tells them apart, but they need not lose at once.
        const PieceSet safe = position.hand() ? PieceSet() : safe_gifts(rules_, position);
        return safe.empty() ? moves.front() : Move::give(safe.first());
    }
    const std::vector<std::size_t> firsts = first_alike(position, moves);
    const std::size_t last = std::ranges::max(firsts);  // keeps the score if no other does
    for (std::size_t i = 0; i < last; ++i) {
        if (firsts[i] != i) continue;
        const Move move = moves[i];
        const Score target = is_gift(move) ? 1 - score : score;
        const auto reached = oracle_.at_least(position.after(move), target, control_);
        if (!reached) return std::nullopt;
        if (*reached != is_gift(move)) return move;
    }
    return moves[last];
}

std::vector<std::size_t> Inquiry::first_alike(const Position& position,
                                              std::span<const Move> moves) const {
    std::vector<Position> next;
    for (const Move move : moves) next.push_back(position.after(move));
    return oracle_.searcher().symmetries().first_alike(next);
}

std::optional<Value> Inquiry::value_of(Move move) {
    const ScoreRange range = score(position_.after(move));
    return bounds(is_gift(move) ? ScoreRange{-range.upper, -range.lower} : range).exact();
}

void Inquiry::add_moves() {
    const std::vector<Move> moves = legal_moves(rules_, position_);
    const std::vector<std::size_t> firsts = first_alike(position_, moves);
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const auto value = firsts[i] == i ? value_of(moves[i]) : result_.moves[firsts[i]].value;
        result_.moves.push_back({moves[i], value});
        if (!value) result_.stopped = true;
    }
    std::ranges::stable_sort(result_.moves, std::greater(), &MoveValue::value);
    // Without distances, the line's move may stand behind others of the same outcome.
    const auto best = std::ranges::find(result_.moves, result_.best(), &MoveValue::move);
    if (best != result_.moves.end() && best->value)
        std::rotate(result_.moves.begin(), best, best + 1);
}

Result Inquiry::answer(bool with_line, bool with_moves) && {
    if (with_line) add_line();
    if (with_moves) add_moves();
    result_.statistics = control_.statistics();
    return std::move(result_);
}

}  // namespace quarto
