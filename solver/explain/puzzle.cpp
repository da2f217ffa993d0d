#include "explain/puzzle.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "explain/lesson.hpp"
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

/// How many of the half-moves walk into each pattern.
std::array<int, all_patterns.size()> count_pitfalls(const Rules& rules, const Position& position) {
    std::array<int, all_patterns.size()> counts{};
    for (const Move move : legal_moves(rules, position)) {
        if (const auto pitfall = pitfall_of(rules, position, move))
            ++counts.at(static_cast<std::size_t>(pitfall->tactic.pattern));
    }
    return counts;
}

/// Of a draw: the commonest pitfall. Own goals are all about, so they count only by themselves.
std::optional<Pattern> pattern_to_avoid(const Rules& rules, const Position& position) {
    const auto counts = count_pitfalls(rules, position);
    const auto* commonest = std::max_element(counts.begin() + 1, counts.end());
    if (*commonest == 0) commonest = counts.begin();
    if (*commonest == 0) return std::nullopt;
    return all_patterns.at(static_cast<std::size_t>(commonest - counts.begin()));
}

std::optional<Pattern> pattern_in(const Rules& rules, const Position& position, Outcome outcome) {
    if (outcome == Outcome::draw) return pattern_to_avoid(rules, position);
    const auto tactic = fastest_tactic(rules, position);
    return tactic ? std::optional(tactic->pattern) : std::nullopt;
}

/// Whether the puzzle is about its pattern alone. Then a draw has no wrong move but those that walk
/// into it or lose at once, and a win has no fastest turn but those that play it.
bool is_pure(const Solver& solver, const Puzzle& puzzle, Control& control) {
    const Rules& rules = solver.rules();
    const Position& position = puzzle.position;
    const Move first = puzzle.solutions.front();
    if (puzzle.value.outcome == Outcome::win) {
        const Position board = position.hand() ? position.after(first) : position;
        const auto gifts = best_moves(ask(solver, board, {.moves = true}, control).moves);
        return std::ranges::all_of(gifts, [&](Move gift) {
            const auto tactic = tactic_of_gift(rules, board, gift.piece());
            return tactic && tactic->pattern == puzzle.pattern;
        });
    }
    return std::ranges::all_of(legal_moves(rules, position), [&](Move move) {
        if (const auto pitfall = pitfall_of(rules, position, move)) {
            const Pattern pattern = pitfall->tactic.pattern;
            return pattern == puzzle.pattern || pattern == Pattern::own_goal;
        }
        return std::ranges::count(puzzle.solutions, move) > 0 ||
               (!position.hand() && !safe_gifts(rules, position).contains(move.piece()));
    });
}

}  // namespace

void check_goal(const Goal& goal) {
    const auto& [outcome, distance] = goal.value;
    if (goal.value == Value{}) return;
    if (outcome != Outcome::win || distance < 1 || distance > longest_puzzle) {
        throw InputError(
            fmt::format("a puzzle is a draw or a win in 1 to {} placements", longest_puzzle));
    }
    if (!goal.pattern) return;
    if (goal.pattern == Pattern::own_goal)
        throw InputError("an own goal wins nothing: its puzzles are draws, in which to avoid it");
    // In 2, a fork or a poisoned block would only ask for the one safe piece.
    const int most = goal.pattern == Pattern::forced_block ? 5 : 3;
    const bool has_choice = goal.pattern == Pattern::squeeze || most == 5;
    if (distance == most || (has_choice && distance == most - 1)) return;
    throw InputError(fmt::format("a puzzle on {} is a win in {}{} placements, or a draw",
                                 with_article(*goal.pattern),
                                 has_choice ? fmt::format("{} or ", most - 1) : "", most));
}

std::vector<Goal> usual_goals(std::optional<Pattern> pattern) {
    const auto win_in = [&](int distance) { return Goal{{Outcome::win, distance}, pattern}; };
    const Goal draw{{}, pattern};
    if (!pattern) return {win_in(2), win_in(3), draw, win_in(4), win_in(5)};
    if (pattern == Pattern::own_goal) return {draw};
    return {win_in(pattern == Pattern::forced_block ? 5 : 3), draw};
}

std::optional<Puzzle> make_puzzle(const Solver& solver, const Goal& goal, Random& random,
                                  const Query& query) {
    check_goal(goal);
    Control control(query);
    const Rules& rules = solver.rules();
    const Symmetries symmetries(rules);
    const auto puzzle_at = [&](const Position& position) -> std::optional<Puzzle> {
        if (ask(solver, position, {}, control).value != goal.value) return std::nullopt;
        const auto moves = ask(solver, position, {.moves = true}, control).moves;
        Puzzle puzzle{position, goal.value, unique_solution(symmetries, position, moves)};
        if (puzzle.solutions.empty()) return std::nullopt;
        puzzle.pattern = pattern_in(rules, position, goal.value.outcome);
        if (goal.pattern) puzzle.source = Puzzle::Source::pattern;
        const bool fits =
            !goal.pattern || (puzzle.pattern == goal.pattern && is_pure(solver, puzzle, control));
        return fits && !control.stopped() ? std::optional(puzzle) : std::nullopt;
    };
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
        if (const auto position = candidate(rules, goal.value, random)) {
            if (auto puzzle = puzzle_at(*position)) return puzzle;
        }
        if (control.poll()) return std::nullopt;
    }
    throw InputError("no such puzzle turned up under these rules; try another goal or more traits");
}

std::optional<Puzzle> puzzle_from(const Fault& fault) {
    if (fault.kind == Fault::Kind::missed_call) return std::nullopt;
    return Puzzle{fault.position, fault.best_value, fault.held, fault.pattern(),
                  Puzzle::Source::game};
}

std::string describe_task(const Puzzle& puzzle) {
    const bool placing = puzzle.position.hand().has_value();
    const std::string_view action = placing ? "Place the piece in hand" : "Give a piece";
    if (puzzle.is_from_game()) {
        return fmt::format("{} and {}.", action,
                           puzzle.value.outcome == Outcome::win ? "win" : "keep the draw");
    }
    if (const auto distance = puzzle.value.distance) {
        return fmt::format("{} and win in {} placement{}.", action, *distance,
                           distance == 1 ? "" : "s");
    }
    const std::string_view move = placing ? "square" : "gift";
    if (puzzle.source == Puzzle::Source::pattern)
        return fmt::format("Avoid {}: only one {} draws.", with_article(*puzzle.pattern), move);
    return fmt::format("Only one {} draws. Find it.", move);
}

std::optional<Moral> moral_of(const Game& game) {
    const auto moral = [](std::string_view start, Pattern pattern) {
        return Moral{fmt::format("{} {}.", start, with_article(pattern)), pattern};
    };
    if (game.result() != won_by(player_to_act(game.start()))) {
        const auto pattern = pattern_to_avoid(game.rules(), game.start());
        return pattern ? std::optional(moral("The danger was", *pattern)) : std::nullopt;
    }
    const std::size_t first_gift = game.start().hand() ? 1 : 0;
    if (first_gift >= game.moves().size()) return std::nullopt;
    if (const auto first = tactic_played(game, first_gift))
        return moral("That was", first->pattern);
    const auto last = final_tactic(game);
    return last ? std::optional(moral("It ended in", last->pattern)) : std::nullopt;
}

}  // namespace quarto
