// What sentences call the players.
#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"
#include "game/record_text.hpp"
#include "game/words.hpp"

namespace quarto {

struct Voice {
    std::string actor = "you";  ///< the player to act, or who made the move
    std::string other = "your opponent";

    [[nodiscard]] const std::string& name(bool is_actor) const { return is_actor ? actor : other; }
    [[nodiscard]] Voice reversed() const { return {other, actor}; }
};

/// What to call the first and the second player, within a sentence.
using Cast = std::array<std::string, 2>;

inline Cast by_order() { return {"the first player", "the second player"}; }

/// A record's names, where it has them and they differ.
inline Cast by_name(const PlayerNames& names) {
    Cast cast = by_order();
    for (std::size_t i = 0; i < cast.size(); ++i) {
        if (!names[i].empty() && names[0] != names[1]) cast[i] = printable(names[i]);
    }
    return cast;
}

inline Cast you_and_the_solver(Player you) {
    return you == Player::first ? Cast{"you", "the solver"} : Cast{"the solver", "you"};
}

inline Voice voice_of(const Cast& cast, Player actor) {
    return actor == Player::first ? Voice{cast[0], cast[1]} : Voice{cast[1], cast[0]};
}

/// For a review: whoever erred is "you", unless the players have been given names.
inline Voice voice_in(const Cast& cast, Player actor) {
    return cast == by_order() ? Voice() : voice_of(cast, actor);
}

/// "run" for you, and else "runs"
inline std::string verb_for(const std::string& name, std::string_view verb) {
    return std::string(verb) + (name == "you" || name == "You" ? "" : "s");
}

/// "you run" or "the solver runs"
inline std::string with_verb(const std::string& name, std::string_view verb) {
    return name + ' ' + verb_for(name, verb);
}

inline std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z')
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

/// At the start of a sentence. A name stays as it is spelt.
inline std::string as_subject(const std::string& name) {
    const bool is_ours = name == "you" || name == "your opponent" || name.starts_with("the ");
    return is_ours ? capitalised(name) : name;
}

}  // namespace quarto
