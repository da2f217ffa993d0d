#include "play/opponent.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "play/lures.hpp"
#include "quarto/names.hpp"

namespace quarto {
namespace {

/// How many placements ahead it looks: as a rule, and in some turns of a hundred. So whatever a
/// level sees at one depth, it sees more often nearer by.
struct Level {
    int usual;
    int further = 0;
    unsigned percent = 0;
};

constexpr int blind = 0;
constexpr int to_the_end = 16;
constexpr int luring = 17;  // to the end, and for the opponent's likely errors

// The chances keep the steps in rating small; docs/bots.md has the ladder. All but the last must
// err at times, or the next could not beat them.
// clang-format off
constexpr std::array<Level, all_strengths.size()> levels{{
    {blind}, {blind, 1, 21}, {blind, 1, 42}, {blind, 1, 63}, {blind, 1, 82},
    {1},     {1, 2, 38},     {1, 2, 68},     {1, 2, 92},     {2, 3, 40},
    {3},     {3, 4, 40},     {3, 4, 85},     {4, 5, 30},     {4, 5, 65},
    {5},     {5, 7, 50},     {7},            {7, to_the_end, 35}, {7, to_the_end, 70},
    {luring}}};
// clang-format on

constexpr std::array<std::string_view, 5> strength_names{"random", "novice", "casual", "strong",
                                                         "perfect"};
constexpr std::size_t between_names = 5;

int horizon_now(Strength strength, Random& random) {
    const Level& level = levels.at(static_cast<std::size_t>(strength));
    return level.percent > 0 && random.below(100) < level.percent ? level.further : level.usual;
}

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

std::string to_string(Strength strength) {
    const auto number = static_cast<std::size_t>(strength);
    return number % between_names == 0 ? std::string(strength_names.at(number / between_names))
                                       : std::to_string(number);
}

std::optional<Strength> strength_named(std::string_view text) {
    const std::string name = lower_case(text);
    for (const Strength strength : all_strengths) {
        if (name == to_string(strength) || name == std::to_string(static_cast<int>(strength)))
            return strength;
    }
    return std::nullopt;
}

Strength parse_strength(std::string_view text) {
    if (const auto strength = strength_named(text)) return *strength;
    throw InputError(fmt::format(
        "unknown strength {}; choose random, novice, casual, strong or perfect, or 0 to 20",
        quote(text)));
}

std::string to_string(const ChosenTurn& choice) {
    return to_string(choice.first) + (choice.gift ? ':' + to_string(*choice.gift) : "");
}

ChosenTurn choose_turn(const Solver& solver, const Position& position, Strength strength,
                       Random& random, Control& control) {
    const Rules& rules = solver.rules();
    if (position.is_full() && !can_call(rules, position))
        throw InputError("the game is over: the board is full");
    const int horizon = horizon_now(strength, random);
    if (horizon == blind) return any_turn(rules, position, random);
    if (const auto last = last_turn(rules, position, random)) return *last;

    // All first gifts are alike. Without a table, their value would take the longest search of all.
    if (horizon >= to_the_end && position == Position() &&
        !evident_score(solver, position).exact()) {
        return {Move::give(random.pick(position.pool()))};
    }

    TurnScores scores(solver, position, control);
    if (horizon >= to_the_end) scores.prepare_for_deep_search();
    if (horizon != luring)
        return chosen_turn(
            short_sighted_turn(scores, position.hand().has_value(), horizon, random));
    const auto score = scores.secure();
    if (!score) return chosen_turn(scores.best_known().turn);
    return chosen_turn(most_luring_turn(solver, scores, *score, random, control),
                       to_value(*score, position.empty_squares().size()));
}

}  // namespace quarto
