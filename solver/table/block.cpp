#include "table/block.hpp"

#include <algorithm>

namespace quarto::table {

std::optional<Block> Block::decompress(std::string_view frame, std::size_t slots, int pieces) {
    Block block(slots, pieces);
    std::string& bytes = block.bytes_;
    if (!quarto::decompress(frame, bytes)) return std::nullopt;
    int greatest = 0;
    for (const char byte : bytes) greatest = std::max({greatest, byte & 15, byte >> 4 & 15});
    if (greatest > block.empty_) return std::nullopt;
    return block;
}

}  // namespace quarto::table
