#pragma once

#include <array>

#include "quarto/position.hpp"

namespace quarto::search {

/// A placement and the gift after it.
struct Turn {
    Square square;
    Piece gift;
};

inline Position after(const Position& position, Turn turn) {
    return (position.hand() ? position.place(turn.square) : position).give(turn.gift);
}

/// Hands out turns, cheapest first. Equal costs go in ascending order.
class TurnList {
public:
    static constexpr unsigned most = Square::count * Piece::count;

    void add(Turn turn, int cost) {
        entries_[size_++] =
            cost * 256 + static_cast<int>(turn.square.index() * 16 + turn.gift.index());
    }
    [[nodiscard]] bool empty() const { return size_ == 0; }

    Turn next() {
        // One pass of a bubble sort, without branches, brings the cheapest out.
        int cheapest = entries_[--size_];
        for (unsigned i = 0; i < size_; ++i) {
            const int entry = entries_[i];
            entries_[i] = entry < cheapest ? cheapest : entry;
            cheapest = entry < cheapest ? entry : cheapest;
        }
        const auto bits = static_cast<unsigned>(cheapest);
        return {Square(bits / 16 % 16), Piece(bits % 16)};
    }

private:
    std::array<int, most> entries_;
    unsigned size_ = 0;
};

}  // namespace quarto::search
