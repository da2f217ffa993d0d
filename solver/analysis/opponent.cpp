#include "analysis/opponent.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/lures.hpp"
#include "base/text.hpp"
#include "quarto/names.hpp"

namespace quarto {
namespace {

struct Level {
    std::string_view name;
    int horizon;  ///< in placements
};

constexpr std::array<Level, all_strengths.size()> levels{
    {{"random", 0}, {"novice", 1}, {"casual", 3}, {"strong", 5}, {"perfect", 16}}};

const Level& level(Strength strength) { return levels.at(static_cast<std::size_t>(strength)); }

ChosenTurn chosen_turn(Turn turn, std::optional<Value> value = {}) {
    if (!turn.square) return {Move::give(turn.gift), std::nullopt, value};
    return {Move::place(*turn.square), turn.gift, value};
}

ChosenTurn any_turn(const Rules& rules, const Position& position, Random& random) {
    const Move first = random.pick(legal_moves(rules, position));
    if (first.kind() != Move::Kind::place) return {first};
    const Position after = position.after(first);
    if (after.is_full() || can_call(rules, after)) return {first};
    return {first, random.pick(after.pool())};
}

/// A call, a winning placement or the last one, if there is such a move.
std::optional<ChosenTurn> last_turn(const Rules& rules, const Position& position, Random& random) {
    if (can_call(rules, position)) return ChosenTurn{Move::call(), {}, Value{Outcome::win, 0}};
    const auto hand = position.hand();
    if (!hand) return std::nullopt;
    if (const SquareSet wins = winning_squares(rules, position, *hand); !wins.empty()) {
        return ChosenTurn{Move::place(random.pick(wins)), {}, Value{Outcome::win, 1}};
    }
    if (!position.pool().empty()) return std::nullopt;
    return ChosenTurn{Move::place(random.pick(position.empty_squares())), {}, Value{}};
}

/// Any of the placements that look best, and then any of the gifts, each with its own horizon.
Turn short_sighted_turn(TurnScores& scores, bool places, int horizon, Random& random) {
    if (places) {
        const auto score = scores.secure(horizon++);
        if (!score) return scores.best_known().turn;
        SquareSet squares;
        for (ScoredTurn& turn : scores.turns()) {
            const Square square = turn.turn.square.value();
            if (!squares.contains(square) && scores.reaches(turn, *score))
                squares = squares.with(square);
        }
        scores.keep_only(random.pick(squares));
    }
    const auto score = scores.secure(horizon);
    if (!score) return scores.best_known().turn;
    std::vector<Turn> best;
    for (ScoredTurn& turn : scores.turns()) {
        if (scores.reaches(turn, *score)) best.push_back(turn.turn);
    }
    return random.pick(best);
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

std::string to_string(const ChosenTurn& choice) {
    return to_string(choice.first) + (choice.gift ? ':' + to_string(*choice.gift) : "");
}

ChosenTurn choose_turn(const Solver& solver, const Position& position, Strength strength,
                       Random& random, Control& control) {
    const Rules& rules = solver.rules();
    if (position.is_full() && !can_call(rules, position))
        throw InputError("the game is over: the board is full");
    if (strength == Strength::random) return any_turn(rules, position, random);
    if (const auto last = last_turn(rules, position, random)) return *last;

    // All first gifts are alike. Without a table, their value would take the longest search of all.
    if (strength == Strength::perfect && position == Position() &&
        !evident_score(solver, position).exact()) {
        return {Move::give(random.pick(position.pool()))};
    }

    TurnScores scores(solver, position, control);
    if (strength != Strength::perfect) {
        return chosen_turn(short_sighted_turn(scores, position.hand().has_value(),
                                              level(strength).horizon, random));
    }
    scores.prepare_for_deep_search();
    const auto score = scores.secure();
    if (!score) return chosen_turn(scores.best_known().turn);
    return chosen_turn(most_luring_turn(solver, scores, *score, random, control),
                       to_value(*score, position.empty_squares().size()));
}

}  // namespace quarto
