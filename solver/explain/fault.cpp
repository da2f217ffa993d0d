#include "explain/fault.hpp"

#include <algorithm>

namespace quarto {
namespace {

/// Best first.
std::vector<Move> holding_moves(const Result& result) {
    std::vector<Move> held;
    for (const auto& [move, value] : result.moves) {
        const Value best = result.value.value();
        if (best.outcome == Outcome::loss ? value == best : value.value().outcome == best.outcome)
            held.push_back(move);
    }
    return held;
}

std::optional<Piece> gift_at(const Game& game, std::size_t index) {
    if (index >= game.moves().size() || game.moves()[index].kind() != Move::Kind::give) return {};
    return game.moves()[index].piece();
}

/// Sets the kind and any tactic. What a move walks into counts for more than what it misses.
void classify(const Rules& rules, std::optional<Piece> gift, Fault& fault) {
    const Position& position = fault.position;
    const auto hand = position.hand();
    if (can_call(rules, position)) {
        fault.kind = Fault::Kind::missed_call;
    } else if (hand && !winning_squares(rules, position, *hand).empty()) {
        fault.kind = Fault::Kind::missed_win;
    } else if (!hand && !safe_gifts(rules, position).contains(fault.move.piece())) {
        fault.kind = Fault::Kind::gave_a_win;
    } else if (const auto pitfall = fault.value.outcome == Outcome::loss
                                        ? pitfall_of(rules, position, fault.move, gift)
                                        : std::nullopt) {
        fault.kind = Fault::Kind::fell_for_tactic;
        fault.tactic = pitfall->tactic;
        fault.fatal_gift = pitfall->gift;
        fault.gift_was_given = pitfall->gift == gift;
    } else if (fault.best_value.outcome == Outcome::win) {
        fault.tactic = fastest_tactic(rules, position);
        // The placement may have passed a tactic over for a slower win, which the gift then spoilt.
        if (!fault.tactic && !hand) fault.tactic = fastest_tactic(rules, fault.start);
        if (fault.tactic) fault.kind = Fault::Kind::missed_tactic;
    }
}

}  // namespace

std::size_t turn_start(const Game& game, std::size_t index) {
    return index > 0 && game.moves().at(index - 1).kind() == Move::Kind::place ? index - 1 : index;
}

std::optional<Fault> diagnose(const Solver& solver, const Game& game, std::size_t index,
                              const Value& value, Control& control) {
    const Question every_move{.weak = control.query().weak, .moves = true};
    const Position& position = game.position_at(index);
    const Result result = ask(solver, position, every_move, control);
    if (result.stopped) return std::nullopt;
    const std::size_t start = turn_start(game, index);
    Fault fault{.start = game.position_at(start),
                .position = position,
                .move = game.moves().at(index),
                .value = value,
                .best_value = result.value.value(),
                .held = holding_moves(result)};
    classify(solver.rules(), gift_at(game, start + (fault.start.hand() ? 1 : 0)), fault);
    if (fault.kind == Fault::Kind::missed_call || fault.kind == Fault::Kind::missed_win)
        return fault;

    if (start < index) fault.better_square = game.moves()[start].square();
    std::vector<Move> gifts = fault.held;
    if (position.hand()) {
        fault.better_square = fault.held.front().square();
        const Result next = ask(solver, position.after(fault.held.front()), every_move, control);
        if (next.stopped) return std::nullopt;
        gifts = holding_moves(next);
    }
    for (const Move gift : gifts) fault.better_gifts = fault.better_gifts.with(gift.piece());
    return fault;
}

}  // namespace quarto
