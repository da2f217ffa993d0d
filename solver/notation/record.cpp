#include "notation/record.hpp"

#include <fmt/core.h>

#include "notation/text.hpp"
#include "quarto/notation.hpp"

namespace quarto {

void play_moves(Game& game, std::string_view moves) {
    int number = 0;
    for (const std::string_view word : split(moves, " \t\r\n,:")) {
        ++number;
        try {
            game.play(parse_move(word));
        } catch (const InputError& error) {
            throw InputError(fmt::format("move {}: {}", number, error.what()));
        }
    }
}

std::string to_string(const std::vector<Move>& moves) {
    std::string text;
    for (const Move move : moves) text.append(text.empty() ? "" : " ").append(to_string(move));
    return text;
}

}  // namespace quarto
