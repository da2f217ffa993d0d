#include "contest/contestant.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "play/turn.hpp"

namespace quarto {

void Contestant::play_answer(Game& game, const std::string& answer) const try {
    answers_ == Answers::half_moves ? game.play(parse_plain_move(answer)) : play_turn(game, answer);
} catch (const InputError& error) {
    throw BotFault(ForfeitCause::illegal,
                   fmt::format("played {}: {}", quote(answer), error.what()));
}

}  // namespace quarto
