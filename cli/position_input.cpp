#include "cli/position_input.hpp"

#include <fmt/format.h>

#include "notation/record.hpp"
#include "quarto/notation.hpp"

namespace quarto::cli {

std::vector<Option> position_options() {
    return {{"moves", "MOVES", "play these first, such as \"b b1 8\""},
            {"lapsed", "", "lines already complete went uncalled and are void"}};
}

Position read_position(const Arguments& arguments, const Rules& rules) {
    const auto moves = arguments.text("moves");
    const auto& words = arguments.operands();
    const Position start = words.empty() && moves
                               ? Position()
                               : parse_position(fmt::format("{}", fmt::join(words, " ")));
    Game game(rules, arguments.has("lapsed") ? start.lapsed() : start);
    play_moves(game, moves.value_or(""));
    return game.position();
}

}  // namespace quarto::cli
