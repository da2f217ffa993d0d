#include "game/random.hpp"

namespace quarto {

Position any_arrangement(int pieces, bool with_hand, Random& random) {
    Position position;
    while (position.placed() < pieces) {
        const Square square = random.pick(position.empty_squares());
        position = position.with(square, random.pick(position.pool()));
    }
    if (!with_hand || position.is_full()) return position;
    return position.give(random.pick(position.pool()));
}

Position random_position(const Rules& rules, int pieces, bool with_hand, Random& random) {
    int restarts = 100;
    Position position;
    while (position.placed() < pieces) {
        const PieceSet safe = safe_gifts(rules, position);
        if (safe.empty() && restarts-- > 0) {
            position = {};
            continue;
        }
        const Piece piece = random.pick(safe.empty() ? position.pool() : safe);
        position = position.give(piece).place(random.pick(position.empty_squares())).lapsed();
    }
    if (!with_hand || position.pool().empty()) return position;
    const PieceSet safe = safe_gifts(rules, position);
    return position.give(random.pick(safe.empty() ? position.pool() : safe));
}

}  // namespace quarto
