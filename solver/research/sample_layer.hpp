// The positions with a given number of pieces and no complete line, each class once, at random.
//
// They are drawn until draws keep repeating. By then much of the layer has been seen, so listing
// the rest costs no more than has been spent, and shows exactly where the layer ends.
// Where the board symmetries are too many to list, the layer is given up at that point.
// A layer may be fed with positions instead, and then draws none.
#pragma once

#include <atomic>
#include <optional>
#include <unordered_set>
#include <vector>

#include "game/random.hpp"
#include "game/symmetry.hpp"

namespace quarto {

template <class Item>
void shuffle(std::vector<Item>& items, Random& random) {
    for (std::size_t left = items.size(); left > 1; --left) {
        std::swap(items[left - 1], items[random.below(left)]);
    }
}

class SampleLayer {
public:
    /// The symmetries, and the flag if there is one, must outlive the layer.
    SampleLayer(const Rules& rules, const Symmetries& symmetries, int pieces, bool with_hand,
                Random random, const std::atomic<bool>* cancel);

    /// From now on `next` gives only what has been offered.
    void feed() { rest_.emplace(); }
    /// Takes a position of this layer into stock, unless its class has been seen.
    bool offer(const Position& position);
    [[nodiscard]] std::size_t stock() const { return rest_ ? rest_->size() : 0; }
    /// The length of a game that ends in this layer.
    [[nodiscard]] std::size_t half_moves() const {
        return static_cast<std::size_t>(pieces_) * 2 + (with_hand_ ? 1 : 0);
    }

    /// A position of a new class. Empty when there is none left, or after cancellation.
    std::optional<Position> next();
    /// Lets a class that was of no use come up again, if remembering it would cost much memory.
    void discard(const Position& position);

private:
    struct Hash {
        std::size_t operator()(const Position& position) const noexcept;
    };

    /// The canonical form, unless there is no list of symmetries to turn it at random afterwards.
    [[nodiscard]] const Position& kept(const Position& found, const Position& canonical) const {
        return symmetries_->listed() ? canonical : found;
    }
    /// Empty at a dead end.
    std::optional<Position> draw();
    void list_rest();
    /// Lists the ways to fill the squares, but few of those that differ only by a piece symmetry.
    /// `alike` holds the counted traits that have so far agreed with the one before on every piece.
    void fill(const Position& position, SquareSet squares, TraitSet alike);

    /// The pieces of the pool that complete no line on this square.
    [[nodiscard]] PieceSet harmless(const Position& position, Square square) const;
    [[nodiscard]] bool cancelled() const { return cancel_ != nullptr && *cancel_; }

    Rules rules_;
    const Symmetries* symmetries_;
    int pieces_;
    bool with_hand_;
    Random random_;
    const std::atomic<bool>* cancel_;

    std::unordered_set<Position, Hash> seen_;
    std::optional<std::vector<Position>> rest_;
};

}  // namespace quarto
