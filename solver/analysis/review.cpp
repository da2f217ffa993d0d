#include "analysis/review.hpp"

#include <algorithm>
#include <array>

namespace quarto {
namespace {

/// The value of playing on past a complete line, which the solver does not list as a move.
std::optional<Value> value_of_missed_call(const Solver& solver, const Position& position, Move move,
                                          const Query& query) {
    std::optional<Value> value = solver.evaluate(position.after(move), query).value;
    if (value && move.kind() == Move::Kind::give) return -*value;
    if (value && value->distance) ++*value->distance;
    return value;
}

Verdict judge(const std::optional<Value>& value, const std::optional<Value>& best) {
    if (!value || !best) return Verdict::unknown;
    if (value == best) return Verdict::best;
    return value->outcome == best->outcome ? Verdict::inaccuracy : Verdict::blunder;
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
    Game(solver.rules(), position).play(move);  // throws if it is impossible
    const Result result = solver.evaluate_moves(position, query);
    ReviewedMove reviewed{.move = move, .player = player_to_act(position)};
    reviewed.best_value = result.value;
    for (const MoveValue& option : result.moves) {
        if (option.value && option.value == result.value) reviewed.best.push_back(option.move);
    }
    const auto listed = std::ranges::find(result.moves, move, &MoveValue::move);
    reviewed.value = listed != result.moves.end()
                         ? listed->value
                         : value_of_missed_call(solver, position, move, query);
    reviewed.verdict = judge(reviewed.value, reviewed.best_value);
    reviewed.stopped = result.stopped || !reviewed.value;
    return reviewed;
}

Review review_game(const Solver& solver, const Game& game, const Query& query) {
    if (solver.rules() != game.rules())
        throw InputError("the game has other rules than the solver");
    Review review{game.result(), {}};
    // Backwards, so that what the later positions prove speeds up the earlier ones.
    for (std::size_t i = game.moves().size(); i-- > 0;) {
        review.moves.push_back(review_move(solver, game.positions()[i], game.moves()[i], query));
    }
    std::ranges::reverse(review.moves);
    return review;
}

}  // namespace quarto
