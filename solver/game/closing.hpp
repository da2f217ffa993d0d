// The end of a game under the calling rule. On a full board there is no gift by which to miss a
// line, so each player in turn calls or passes, and two passes are a draw.
#pragma once

#include <string_view>
#include <vector>

#include "game/game.hpp"

namespace quarto {

class Closing {
public:
    /// Empty unless the board is full under the calling rule, and nobody has called.
    static std::optional<Closing> of(const Game& game);

    [[nodiscard]] Player player() const { return player_; }
    [[nodiscard]] GameResult result() const { return result_; }
    /// Of "quarto" and "pass", those that are legal.
    [[nodiscard]] std::vector<std::string_view> choices() const;

    /// Throws InputError unless the word is one of the choices.
    void play(std::string_view word);

private:
    Closing(Player placer, bool callable) : player_(placer), callable_(callable) {}

    Player player_;
    bool callable_;
    int passes_ = 0;
    GameResult result_ = GameResult::unfinished;
};

}  // namespace quarto
