#pragma once

#include <array>

#include "quarto/pieces.hpp"

namespace quarto::search {

/// Hands out pieces or squares in ascending order.
template <class Item>
class InOrder {
public:
    explicit InOrder(Set<Item> items) : next_(items.begin()) {}

    [[nodiscard]] bool empty() const { return next_ == Set<Item>().end(); }
    Item next() { return *next_++; }

private:
    typename Set<Item>::Iterator next_;
};

/// Hands out pieces or squares, cheapest first. Equal costs go in ascending order.
template <class Item>
class MoveList {
public:
    void add(Item item, int cost) {
        entries_[size_++] = cost * 16 + static_cast<int>(item.index());
    }
    [[nodiscard]] bool empty() const { return size_ == 0; }

    Item next() {
        // One pass of a bubble sort, without branches, brings the cheapest out.
        int cheapest = entries_[--size_];
        for (unsigned i = 0; i < size_; ++i) {
            const int entry = entries_[i];
            entries_[i] = entry < cheapest ? cheapest : entry;
            cheapest = entry < cheapest ? entry : cheapest;
        }
        return Item(static_cast<unsigned>(cheapest) % 16);
    }

private:
    std::array<int, 16> entries_;
    unsigned size_ = 0;
};

}  // namespace quarto::search
