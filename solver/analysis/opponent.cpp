#include "analysis/opponent.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/traps.hpp"
#include "base/text.hpp"

namespace quarto {
namespace {

struct Level {
    std::string_view name;
    int horizon;  ///< in placements
};

constexpr std::array<Level, all_strengths.size()> levels{
    {{"random", 0}, {"novice", 1}, {"casual", 3}, {"strong", 5}, {"perfect", 16}}};

const Level& level(Strength strength) { return levels.at(static_cast<std::size_t>(strength)); }

/// What one placement ahead shows, with a draw for "nothing".
Value at_a_glance(const Rules& rules, const Position& position, Move move) {
    if (move.kind() == Move::Kind::place) {
        return can_call(rules, position.after(move)) ? Value{Outcome::win, 1} : Value{};
    }
    const bool safe = winning_squares(rules, position, move.piece()).empty();
    return safe ? Value{} : Value{Outcome::loss, 1};
}

/// The moves that look best. A search to a fixed depth sees exactly those wins and losses whose
/// distance is within it, so cutting the exact values off at the horizon is such a search.
std::vector<Move> candidates(const Solver& solver, const Position& position, int horizon,
                             Control& control) {
    std::vector<MoveValue> moves;
    for (const Move move : legal_moves(solver.rules(), position)) {
        moves.push_back({move, at_a_glance(solver.rules(), position, move)});
    }
    const bool wins_now = std::ranges::any_of(
        moves, [](const MoveValue& move) { return move.value->outcome == Outcome::win; });
    const bool line_in_sight = position.placed() + horizon >= 4;
    if (horizon > 1 && line_in_sight && !wins_now) {
        for (const auto& [move, value] : ask(solver, position, {.moves = true}, control).moves) {
            if (!value || value->distance > horizon) continue;
            std::ranges::find(moves, move, &MoveValue::move)->value = value;
        }
    }
    std::ranges::stable_sort(moves, std::greater(), &MoveValue::value);
    return best_moves(moves);
}

/// All of them if the control stops first.
std::vector<Move> most_trap_laden(const Solver& solver, const Position& position,
                                  const std::vector<Move>& moves, Control& control) {
    const auto ranking =
        moves.size() > 1 ? rank_by_traps(solver, position, moves, control) : std::nullopt;
    if (!ranking) return moves;
    std::vector<Move> best;
    for (const Traps& traps : *ranking) {
        if (traps.share() == ranking->front().share()) best.push_back(traps.move);
    }
    return best;
}

}  // namespace

std::string to_string(Strength strength) { return std::string(level(strength).name); }

Strength parse_strength(std::string_view text) {
    const auto* found = std::ranges::find(levels, lower_case(text), &Level::name);
    if (found == levels.end()) {
        throw InputError(fmt::format(
            "unknown strength {}; choose random, novice, casual, strong or perfect", quote(text)));
    }
    return static_cast<Strength>(found - levels.begin());
}

Move choose_move(const Solver& solver, const Position& position, Strength strength, Random& random,
                 const Query& query) {
    std::vector<Move> moves = legal_moves(solver.rules(), position);
    if (moves.empty()) throw InputError("the game is over: the board is full");
    if (moves.size() > 1 && strength != Strength::random) {
        Control control(query);
        moves = candidates(solver, position, level(strength).horizon, control);
        if (strength == Strength::perfect)
            moves = most_trap_laden(solver, position, moves, control);
    }
    return random.pick(moves);
}

}  // namespace quarto
