#include "explain/puzzle.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "explain/traps.hpp"
#include "game/symmetry.hpp"

namespace quarto {
namespace {

constexpr int most_attempts = 30'000;

/// A position from a game of safe gifts, with time left for the goal. Empty if they ran out.
std::optional<Position> candidate(const Rules& rules, const Value& goal, Random& random) {
    const int most = std::min(11, 16 - goal.distance.value_or(0));
    const int fewest = std::min(7, most - 1);
    const int pieces =
        fewest + static_cast<int>(random.below(static_cast<std::uint64_t>(most - fewest) + 1));
    const bool with_hand = goal.distance ? *goal.distance % 2 == 1 : random.below(2) == 1;
    Position position;
    while (position.placed() < pieces || with_hand) {
        const bool last = position.placed() == pieces;
        const PieceSet safe = safe_gifts(rules, position);
        const PieceSet gifts = last && goal.distance == 1 ? position.pool() - safe : safe;
        if (gifts.empty()) return std::nullopt;
        position = position.give(random.pick(gifts));
        if (last) break;
        position = position.place(random.pick(position.empty_squares()));
    }
    return position;
}

/// The best moves, if they are all alike and the others do worse, not all of them obviously.
std::vector<Move> unique_solution(const Symmetries& symmetries, const Position& position,
                                  const std::vector<MoveValue>& moves) {
    const std::vector<Move> best = best_moves(moves);
    if (best.size() == moves.size() || !moves.back().value) return {};
    const Value runner_up = *moves[best.size()].value;
    const bool obvious = runner_up == Value{Outcome::loss, 1};
    if (obvious || runner_up.outcome == moves.front().value->outcome) return {};
    const auto form = [&](Move move) { return symmetries.canonical(position.after(move)); };
    const bool alike =
        std::ranges::all_of(best, [&](Move move) { return form(move) == form(best.front()); });
    return alike ? best : std::vector<Move>();
}

}  // namespace

std::optional<Puzzle> make_puzzle(const Solver& solver, const Value& goal, Random& random,
                                  const Query& query) {
    const bool is_win =
        goal.outcome == Outcome::win && goal.distance >= 1 && goal.distance <= longest_puzzle;
    if (!is_win && goal != Value{}) {
        throw InputError(
            fmt::format("a puzzle is a draw or a win in 1 to {} placements", longest_puzzle));
    }
    Control control(query);
    const Symmetries symmetries(solver.rules());
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
        const auto position = candidate(solver.rules(), goal, random);
        if (position && ask(solver, *position, {}, control).value == goal) {
            const auto moves = ask(solver, *position, {.moves = true}, control).moves;
            auto solutions = unique_solution(symmetries, *position, moves);
            if (!solutions.empty()) return Puzzle{*position, goal, std::move(solutions)};
        }
        if (control.poll()) return std::nullopt;
    }
    throw InputError("no such puzzle turned up under these rules; try another goal or more traits");
}

std::string describe_task(const Puzzle& puzzle) {
    const bool placing = puzzle.position.hand().has_value();
    if (const auto distance = puzzle.value.distance) {
        return fmt::format("{} and win in {} placement{}.",
                           placing ? "Place the piece in hand" : "Give a piece", *distance,
                           distance == 1 ? "" : "s");
    }
    return fmt::format("Only one {} draws. Find it.", placing ? "square" : "gift");
}

}  // namespace quarto
