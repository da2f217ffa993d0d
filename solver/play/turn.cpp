#include "play/turn.hpp"

#include "game/plain.hpp"
#include "quarto/names.hpp"

namespace quarto {

std::vector<Turn> safe_turns(const Rules& rules, const Position& position) {
    std::vector<Turn> turns;
    const auto add_gifts = [&](std::optional<Square> square, const Position& placed) {
        for (const Piece gift : safe_gifts(rules, placed)) turns.push_back({square, gift});
    };
    if (const auto hand = position.hand()) {
        for (const Square square :
             position.empty_squares() - winning_squares(rules, position, *hand)) {
            add_gifts(square, position.place(square));
        }
    } else {
        add_gifts(std::nullopt, position);
    }
    return turns;
}

void play_turn(Game& game, std::string_view turn) {
    if (game.is_over()) throw InputError("the game is over");
    const std::size_t colon = turn.find(':');
    const Move first = parse_plain_move(turn.substr(0, colon));
    std::optional<Move> gift;
    if (colon != std::string_view::npos) {
        gift = parse_plain_move(turn.substr(colon + 1));
        if (first.kind() != Move::Kind::place || gift->kind() != Move::Kind::give) {
            throw InputError("a colon stands between a square and a piece, as in b3:7");
        }
    }

    Game after = game;
    after.play(first);
    if (first.kind() == Move::Kind::place && !after.is_over()) {
        if (!gift) throw InputError("the game goes on, so a piece must be given, as in b3:7");
        after.play(*gift);
    }
    game = std::move(after);
}

std::string turns_text(const Game& game) {
    std::string text;
    for (const Move move : game.moves()) {
        if (!text.empty()) text += move.kind() == Move::Kind::give ? ':' : ' ';
        text += to_string(move);
    }
    return text;
}

}  // namespace quarto
