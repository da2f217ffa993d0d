// Takes the place of platform/compression.cpp where there is no zstd to link.
#include "platform/compression.hpp"
#include "quarto/error.hpp"

namespace quarto {

std::string compress(std::string_view) { throw ResourceError("this build has no zstd"); }

bool decompress(std::string_view, std::span<char>) {
    throw ResourceError("this build has no zstd");
}

}  // namespace quarto
