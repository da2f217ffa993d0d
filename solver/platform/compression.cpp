#include "platform/compression.hpp"

#include <zstd.h>

#include "quarto/error.hpp"

namespace quarto {

std::string compress(std::string_view bytes) {
    constexpr int level = 19;
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size =
        ZSTD_compress(frame.data(), frame.size(), bytes.data(), bytes.size(), level);
    if (ZSTD_isError(size) != 0) {
        throw ResourceError(std::string("cannot compress a table: ") + ZSTD_getErrorName(size));
    }
    return frame.substr(0, size);
}

bool decompress(std::string_view frame, std::span<char> bytes) {
    return ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()) == bytes.size();
}

}  // namespace quarto
