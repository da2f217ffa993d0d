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

GameResult result_at(const Position& position, bool callable, Calls calls, bool called) {
    if (!callable) return position.is_full() ? GameResult::draw : GameResult::unfinished;
    if (!called && (calls == Calls::manual || position.hand())) return GameResult::unfinished;
    return player_to_act(position) == Player::first ? GameResult::first : GameResult::second;
}

Position after_move(const Rules& rules, const Position& position, Move move, bool called) {
    if (called) throw InputError("the game is over: quarto has been called");
    if (move == Move::call()) {
        if (!can_call(rules, position)) throw InputError("there is no line to call");
    } else if (position.is_full()) {
        throw InputError("the game is over: the board is full");
    }
    return position.after(move);
}

void Game::play(Move move) {
    positions_.push_back(after_move(rules_, position(), move, called()));
    moves_.push_back(move);
}

void Game::undo() {
    if (moves_.empty()) return;
    moves_.pop_back();
    positions_.pop_back();
}

}  // namespace quarto
