// The scores of all boards with one number of pieces. A block is decompressed when first needed.
#pragma once

#include <atomic>
#include <mutex>

#include "table/block.hpp"
#include "table/layer_index.hpp"

namespace quarto::table {

/// Any number of threads may read one layer at once.
class Layer {
public:
    /// Takes a frame for each block. Their bytes must outlive the layer. `name` is for messages.
    Layer(std::string name, LayerIndex index, std::vector<std::string_view> frames);

    [[nodiscard]] const LayerIndex& index() const { return index_; }
    [[nodiscard]] std::size_t compressed_bytes() const;

    /// Throws ResourceError if the frame is damaged.
    [[nodiscard]] const Block& block(std::size_t number) const;

    /// Requires a canonical board of this layer.
    [[nodiscard]] Score score(const Board& board) const {
        const Slot slot = index_.slot_of(board);
        return block(slot.block).at(slot.offset);
    }

    /// A block of the layer with one piece fewer, by one step of retrograde analysis.
    [[nodiscard]] Block derive(const LayerIndex& earlier, std::size_t number) const;

private:
    struct Cached {
        std::atomic<bool> ready = false;
        std::optional<Block> block;
    };

    std::string name_;
    LayerIndex index_;
    std::vector<std::string_view> frames_;
    mutable std::vector<Cached> cache_;
    mutable std::mutex filling_;
};

}  // namespace quarto::table
