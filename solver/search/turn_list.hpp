#pragma once

#include <algorithm>
#include <array>

#include "quarto/position.hpp"

namespace quarto::search {

/// A placement and the gift after it. Where no piece is in hand, the square means nothing.
struct FullTurn {
    static constexpr unsigned count = Square::count * Piece::count;

    Square square;
    Piece gift;

    [[nodiscard]] unsigned index() const { return square.index() * Piece::count + gift.index(); }
};

inline Position after(const Position& position, FullTurn turn) {
    return (position.hand() ? position.place(turn.square) : position).give(turn.gift);
}

/// Hands out turns, cheapest first. Equal costs go in ascending order.
class TurnList {
public:
    /// Apart from the list, so that the rest of it can stay in registers.
    using Room = std::array<int, FullTurn::count>;

    explicit TurnList(Room& room) : begin_(room.data()), end_(begin_) {}

    void add(FullTurn turn, int cost) {
        const int entry = cost * 256 + static_cast<int>(turn.index());
        *end_++ = entry;
        next_ = std::min(entry, next_);
    }

    void clear() { end_ = begin_, next_ = none; }

    [[nodiscard]] bool empty() const { return next_ == none; }
    [[nodiscard]] FullTurn front() const {
        return {Square(static_cast<unsigned>(next_) / 16 % 16),
                Piece(static_cast<unsigned>(next_) % 16)};
    }
    [[nodiscard]] int front_cost() const { return next_ / 256; }
    void pop() {
        // The least entry above this one, since those below it wrap round.
        auto step = static_cast<unsigned>(none - next_ - 1);
        for (const int* entry = begin_; entry != end_; ++entry)
            step = std::min(step, static_cast<unsigned>(*entry - next_ - 1));
        next_ += static_cast<int>(step) + 1;
    }

private:
    static constexpr int none = 1 << 30;

    int* begin_;
    int* end_;
    int next_ = none;
};

}  // namespace quarto::search
