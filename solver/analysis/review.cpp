#include "analysis/review.hpp"

#include <algorithm>
#include <array>

#include "core/ask.hpp"

namespace quarto {
namespace {

/// The value of playing on past a complete line, which the solver does not list as a move.
std::optional<Value> value_of_missed_call(const Solver& solver, const Position& position, Move move,
                                          Control& control) {
    std::optional<Value> value =
        ask(solver, position.after(move), {.weak = control.query().weak}, control).value;
    if (value && move.kind() == Move::Kind::give) return -*value;
    if (value && value->distance) ++*value->distance;
    return value;
}

Verdict judge(const std::optional<Value>& value, const std::optional<Value>& best) {
    if (!value || !best) return Verdict::unknown;
    if (value == best) return Verdict::best;
    return value->outcome == best->outcome ? Verdict::inaccuracy : Verdict::blunder;
}

ReviewedMove review_under(const Solver& solver, const Position& position, Move move,
                          Control& control) {
    Game(solver.rules(), position).play(move);  // throws if it is impossible
    const Result result =
        ask(solver, position, {.weak = control.query().weak, .moves = true}, control);
    ReviewedMove reviewed{.move = move, .player = player_to_act(position)};
    reviewed.best_value = result.value;
    for (const MoveValue& option : result.moves) {
        if (option.value && option.value == result.value) reviewed.best.push_back(option.move);
    }
    const auto listed = std::ranges::find(result.moves, move, &MoveValue::move);
    reviewed.value = listed != result.moves.end()
                         ? listed->value
                         : value_of_missed_call(solver, position, move, control);
    reviewed.verdict = judge(reviewed.value, reviewed.best_value);
    reviewed.stopped = result.stopped || !reviewed.value;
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

ReviewedMove review_move(const Solver& solver, const Position& position, Move move,
                         const Query& query) {
    Control control(query);
    return review_under(solver, position, move, control);
}

Review review_game(const Solver& solver, const Game& game, const Query& each, const Query& whole) {
    if (solver.rules() != game.rules())
        throw InputError("the game has other rules than the solver");
    Review review{game.result(), {}};
    Control control(whole);
    // Backwards, so that what the later positions prove speeds up the earlier ones.
    for (std::size_t i = game.moves().size(); i-- > 0;) {
        Control part(control, each);
        review.moves.push_back(review_under(solver, game.positions()[i], game.moves()[i], part));
    }
    std::ranges::reverse(review.moves);
    return review;
}

}  // namespace quarto
