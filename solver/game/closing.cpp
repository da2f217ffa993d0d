#include "game/closing.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "quarto/error.hpp"

namespace quarto {

std::optional<Closing> Closing::of(const Game& game) {
    if (game.calls() != Calls::manual || !game.position().is_full()) return std::nullopt;
    const bool callable = can_call(game.rules(), game.position());
    if (callable && game.is_over()) return std::nullopt;
    return Closing(player_to_act(game.position()), callable);
}

std::vector<std::string_view> Closing::choices() const {
    if (result_ != GameResult::unfinished) return {};
    if (callable_) return {"quarto", "pass"};
    return {"pass"};
}

void Closing::play(std::string_view word) {
    if (std::ranges::count(choices(), word) == 0) {
        throw InputError(quote(word) + " cannot be played here");
    }
    if (word == "quarto") {
        result_ = player_ == Player::first ? GameResult::first : GameResult::second;
        return;
    }
    player_ = opponent(player_);
    if (++passes_ == 2) result_ = GameResult::draw;
}

}  // namespace quarto
