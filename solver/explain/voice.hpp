// What sentences call the players.
#pragma once

#include <string>
#include <string_view>

#include "game/words.hpp"

namespace quarto {

struct Voice {
    std::string actor = "you";  ///< the player to act, or who made the move
    std::string other = "your opponent";

    [[nodiscard]] const std::string& name(bool is_actor) const { return is_actor ? actor : other; }
};

/// What to call the first and the second player, within a sentence.
using Cast = std::array<std::string, 2>;

inline Cast by_order() { return {"the first player", "the second player"}; }

inline Cast you_and_the_solver(Player you) {
    return you == Player::first ? Cast{"you", "the solver"} : Cast{"the solver", "you"};
}

inline Voice voice_of(const Cast& cast, Player actor) {
    return actor == Player::first ? Voice{cast[0], cast[1]} : Voice{cast[1], cast[0]};
}

/// "you run" or "the solver runs"
inline std::string with_verb(const std::string& name, std::string_view verb) {
    return name + ' ' + std::string(verb) + (name == "you" ? "" : "s");
}

inline std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z')
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

}  // namespace quarto
