#include "game/game.hpp"

#include <algorithm>

#include "quarto/error.hpp"

namespace quarto {

bool has_void_line(const Rules& rules, const Position& position) {
    return std::ranges::any_of(rules.lines(), [&](SquareSet line) {
        return position.settled().contains(line) && !shared_traits(rules, position, line).empty();
    });
}

GameResult Game::result() const {
    const Position& now = position();
    if (!can_call(rules_, now)) {
        return now.is_full() ? GameResult::draw : GameResult::unfinished;
    }
    if (!called() && (calls_ == Calls::manual || now.hand())) return GameResult::unfinished;
    return player_to_act(now) == Player::first ? GameResult::first : GameResult::second;
}

void Game::play(Move move) {
    if (called()) throw InputError("the game is over: quarto has been called");
    if (move == Move::call()) {
        if (!can_call(rules_, position())) throw InputError("there is no line to call");
    } else if (position().is_full()) {
        throw InputError("the game is over: the board is full");
    }
    positions_.push_back(position().after(move));
    moves_.push_back(move);
}

void Game::undo() {
    if (moves_.empty()) return;
    moves_.pop_back();
    positions_.pop_back();
}

}  // namespace quarto
