#include "table/block.hpp"

#include <zstd.h>

#include <algorithm>

#include "quarto/error.hpp"

namespace quarto::table {

std::optional<Block> Block::decompress(std::string_view frame, std::size_t slots, int pieces) {
    Block block(slots, pieces);
    std::string& bytes = block.bytes_;
    if (ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()) != bytes.size()) {
        return std::nullopt;
    }
    int greatest = 0;
    for (const char byte : bytes) greatest = std::max({greatest, byte & 15, byte >> 4 & 15});
    if (greatest > block.empty_) return std::nullopt;
    return block;
}

std::string Block::compress() const {
    constexpr int level = 19;
    std::string frame(ZSTD_compressBound(bytes_.size()), '\0');
    const std::size_t size =
        ZSTD_compress(frame.data(), frame.size(), bytes_.data(), bytes_.size(), level);
    if (ZSTD_isError(size) != 0) {
        throw ResourceError(std::string("cannot compress a table: ") + ZSTD_getErrorName(size));
    }
    return frame.substr(0, size);
}

}  // namespace quarto::table
