#include "play/playouts.hpp"

#include <array>
#include <utility>

#include "game/agreement.hpp"
#include "game/game.hpp"

namespace quarto {
namespace {

/// Items from which one at a time is drawn at random.
template <class Item>
class Urn {
public:
    explicit Urn(Set<Item> items) {
        for (const Item item : items) items_[size_++] = item;
    }

    [[nodiscard]] bool empty() const { return size_ == 0; }
    Item draw(Random& random) {
        Item& drawn = items_[random.below(size_)];
        const Item last = items_[--size_];
        return std::exchange(drawn, last);
    }

private:
    std::array<Item, Item::count> items_;
    std::size_t size_ = 0;
};

/// A game of `Strength::random`, without a Position for each move.
Outcome random_game(const Rules& rules, const Position& start, Random& random) {
    Urn<Square> squares(start.empty_squares());
    Urn<Piece> pieces(start.pool());
    std::uint64_t cells = start.cells();
    SquareSet occupied = start.occupied();
    std::optional<Piece> hand = start.hand();
    for (bool ours = hand.has_value(); !squares.empty(); ours = !ours, hand.reset()) {
        const Piece piece = hand ? *hand : pieces.draw(random);
        const Square square = squares.draw(random);
        cells |= std::uint64_t{piece.index()} << (4 * square.index());
        occupied = occupied.with(square);
        for (const SquareSet line : rules.lines()) {
            if (!occupied.contains(line) || !line.contains(square)) continue;
            if (agreement(rules.traits(), cells, line).traits().empty()) continue;
            return ours ? Outcome::win : Outcome::loss;
        }
    }
    return Outcome::draw;
}

/// It means nothing if the control has stopped.
Outcome skilled_game(const Solver& solver, const Position& start, Strength strength, Random& random,
                     Control& control) {
    Position position = start;
    while (!can_call(solver.rules(), position)) {
        if (position.is_full() || control.stopped()) return Outcome::draw;
        const ChosenTurn choice = choose_turn(solver, position, strength, random, control);
        position = position.after(choice.first);
        if (choice.gift) position = position.give(*choice.gift);
    }
    return player_to_act(position) == player_to_act(start) ? Outcome::win : Outcome::loss;
}

}  // namespace

void add_playouts(const Solver& solver, const Position& position, Strength strength,
                  std::uint64_t seed, std::uint64_t wanted, Control& control, Results& counts) {
    constexpr std::uint64_t between_polls = 256;
    const bool at_random = strength == Strength::random && !can_call(solver.rules(), position);
    for (std::uint64_t game = counts.games(); game < wanted; ++game) {
        Random random(seed, game);
        const Outcome outcome = at_random
                                    ? random_game(solver.rules(), position, random)
                                    : skilled_game(solver, position, strength, random, control);
        if (control.stopped()) return;
        counts.add(outcome);
        if (game % between_polls == between_polls - 1 && control.poll()) return;
    }
}

}  // namespace quarto
