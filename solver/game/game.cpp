#include "game/game.hpp"

#include <algorithm>

#include "game/agreement.hpp"
#include "quarto/error.hpp"

namespace quarto {

bool has_complete_line(const Rules& rules, const Position& position) {
    return std::ranges::any_of(rules.lines(), [&](SquareSet line) {
        return position.occupied().contains(line) &&
               !agreement(rules.traits(), position.cells(), line).traits().empty();
    });
}

bool is_void(const Rules& rules, const Position& position, SquareSet line) {
    return position.settled().contains(line) && !shared_traits(rules, position, line).empty();
}

bool is_lapsed(const Rules& rules, const Position& position) {
    return has_complete_line(rules, position) && !can_call(rules, position);
}

GameResult GameState::result(bool callable, Calls calls) const {
    if (!callable) return position.is_full() ? GameResult::draw : GameResult::unfinished;
    if (!called && (calls == Calls::manual || position.hand())) return GameResult::unfinished;
    return player() == Player::first ? GameResult::first : GameResult::second;
}

GameState GameState::after(Move move, const Rules& rules, Calls calls) const {
    if (called) throw InputError("the game is over: quarto has been called");
    if (passes == 2) throw InputError("the game is over: both players have passed");
    if (move == Move::call()) {
        if (!can_call(rules, position)) throw InputError("there is no line to call");
        return {position, passes, true};
    }
    if (move == Move::pass()) {
        if (!may_pass(calls))
            throw InputError("a player can pass only on a full board, under manual calls");
        return passes == 0 ? GameState{position, 1} : GameState{position.lapsed(), 2};
    }
    if (position.is_full()) throw InputError("the board is full");
    return {position.after(move)};
}

void Game::play(Move move) {
    states_.push_back(state().after(move, rules_, calls_));
    moves_.push_back(move);
}

void Game::undo() {
    if (moves_.empty()) return;
    moves_.pop_back();
    states_.pop_back();
}

}  // namespace quarto
