#include "table/layer.hpp"

#include <fmt/format.h>

#include "table/format.hpp"

namespace quarto::table {

Layer::Layer(std::string name, LayerIndex index, std::vector<std::string_view> frames)
    : name_(std::move(name)),
      index_(std::move(index)),
      frames_(std::move(frames)),
      cache_(frames_.size()) {}

std::size_t Layer::compressed_bytes() const {
    std::size_t bytes = 0;
    for (const std::string_view frame : frames_) bytes += frame.size();
    return bytes;
}

const Block& Layer::block(std::size_t number) const {
    Cached& cached = cache_[number];
    if (cached.ready.load(std::memory_order_acquire)) return *cached.block;

    auto block = Block::decompress(frames_[number], index_.slots(number), index_.pieces());
    if (!block) {
        refuse(name_, fmt::format("is damaged: block {} of layer {} does not hold values", number,
                                  index_.pieces()));
    }
    const std::lock_guard lock(filling_);
    if (!cached.block) cached.block = std::move(block);
    cached.ready.store(true, std::memory_order_release);
    return *cached.block;
}

Block Layer::derive(const LayerIndex& earlier, std::size_t number) const {
    const BoardSpace& space = index_.space();
    const auto score_of = [this](const Board& next) { return score(next); };
    Block derived(earlier.slots(number), earlier.pieces());
    earlier.for_each(number, [&](std::size_t offset, const Board& board) {
        derived.set(offset, space.best_gift(board, space.safe_gifts(board), score_of));
    });
    return derived;
}

}  // namespace quarto::table
