#include "game/random.hpp"

namespace quarto {

std::uint64_t seed_for(std::uint64_t seed, std::string_view text) {
    seed = Random(seed, text.size()).next();
    for (const char byte : text) seed = Random(seed, static_cast<unsigned char>(byte)).next();
    return seed;
}

Position any_arrangement(int pieces, bool with_hand, Random& random) {
    Position position;
    while (position.placed() < pieces) {
        const Square square = random.pick(position.empty_squares());
        position = position.with(square, random.pick(position.pool()));
    }
    if (!with_hand || position.is_full()) return position;
    return position.give(random.pick(position.pool()));
}

Game random_safe_game(const Rules& rules, int pieces, Random& random) {
    Game game(rules);
    while (game.position().placed() < pieces) {
        const PieceSet safe = safe_gifts(rules, game.position());
        if (safe.empty()) break;
        game.play(Move::give(random.pick(safe)));
        game.play(Move::place(random.pick(game.position().empty_squares())));
    }
    return game;
}

Position random_position(const Rules& rules, int pieces, bool with_hand, Random& random) {
    constexpr int most_restarts = 100;
    Position position;
    for (int restarts = 0; restarts <= most_restarts && position.placed() < pieces; ++restarts)
        position = random_safe_game(rules, pieces, random).position().lapsed();
    const auto with_gift = [&] {
        const PieceSet safe = safe_gifts(rules, position);
        return position.give(random.pick(safe.empty() ? position.pool() : safe));
    };
    while (position.placed() < pieces) {
        position = with_gift();
        position = position.place(random.pick(position.empty_squares())).lapsed();
    }
    return with_hand && !position.pool().empty() ? with_gift() : position;
}

}  // namespace quarto
