#include "explain/review.hpp"

#include <algorithm>
#include <array>

#include "core/ask.hpp"
#include "explain/lesson.hpp"

namespace quarto {
namespace {

/// The value of a move that the solver does not list: a pass, or playing on past a complete line.
std::optional<Value> value_of_no_call(const Solver& solver, Move move, const Position& after,
                                      Control& control) {
    std::optional<Value> value = ask(solver, after, {.weak = control.query().weak}, control).value;
    if (value && move.kind() != Move::Kind::place) return -*value;
    if (value && value->distance) ++*value->distance;
    return value;
}

Verdict judge(const std::optional<Value>& value, const std::optional<Value>& best) {
    if (!value || !best) return Verdict::unknown;
    if (value == best) return Verdict::best;
    return value->outcome == best->outcome ? Verdict::inaccuracy : Verdict::blunder;
}

ReviewedMove review_under(const Solver& solver, const Game& game, std::size_t index,
                          Teaching teaching, Control& control) {
    const Position& position = game.position_at(index);
    const Move move = game.moves().at(index);
    const Result result =
        ask(solver, position, {.weak = control.query().weak, .moves = true}, control);
    ReviewedMove reviewed{.move = move, .player = game.states()[index].player()};
    reviewed.best_value = result.value;
    for (const MoveValue& option : result.moves) {
        if (option.value && option.value == result.value) reviewed.best.push_back(option.move);
    }
    if (move == Move::pass() && result.moves.empty()) reviewed.best = {move};
    const auto listed = std::ranges::find(result.moves, move, &MoveValue::move);
    reviewed.value = listed != result.moves.end()
                         ? listed->value
                         : value_of_no_call(solver, move, game.position_at(index + 1), control);
    reviewed.verdict = judge(reviewed.value, reviewed.best_value);
    reviewed.stopped = result.stopped || !reviewed.value;
    if (teaching != Teaching::none && reviewed.verdict == Verdict::blunder && !reviewed.stopped) {
        reviewed.fault = diagnose(solver, game, index, *reviewed.value, control);
        if (teaching == Teaching::lessons_and_reasons) {
            const Result line = ask(solver, position, {.line = true}, control);
            if (!line.stopped) reviewed.why = explain(solver, position, line, control);
        }
        reviewed.stopped = control.stopped();
    }
    return reviewed;
}

}  // namespace

std::string to_string(Verdict verdict) {
    constexpr std::array names{"best", "inaccuracy", "blunder", "unknown"};
    return names.at(static_cast<std::size_t>(verdict));
}

bool Review::stopped() const { return std::ranges::any_of(moves, &ReviewedMove::stopped); }

std::optional<std::size_t> Review::turning_point() const {
    for (std::size_t i = moves.size(); i-- > 0 && moves[i].verdict != Verdict::unknown;) {
        if (moves[i].verdict == Verdict::blunder) return i;
    }
    return std::nullopt;
}

int Review::count(Player player, Verdict verdict) const {
    return static_cast<int>(std::ranges::count_if(moves, [&](const ReviewedMove& move) {
        return move.player == player && move.verdict == verdict;
    }));
}

ReviewedMove review_move(const Solver& solver, const Game& game, std::size_t index,
                         const Query& query, Teaching teaching) {
    Control control(query);
    return review_under(solver, game, index, teaching, control);
}

Review review_game(const Solver& solver, const Game& game, const Query& each, const Query& whole,
                   Teaching teaching) {
    if (solver.rules() != game.rules())
        throw InputError("the game has other rules than the solver");
    Review review{game.result(), {}};
    Control control(whole);
    // Backwards, so that what the later positions prove speeds up the earlier ones.
    for (std::size_t i = game.moves().size(); i-- > 0;) {
        Control part(control, each);
        review.moves.push_back(review_under(solver, game, i, teaching, part));
    }
    std::ranges::reverse(review.moves);
    if (teaching != Teaching::none) {
        Control part(control, each);
        review.lesson = choose_lesson(solver, game, review, part);
    }
    return review;
}

}  // namespace quarto
