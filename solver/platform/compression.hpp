#pragma once

#include <span>
#include <string>
#include <string_view>

namespace quarto {

/// One zstd frame. Throws ResourceError.
std::string compress(std::string_view bytes);
/// False unless the frame holds just as many bytes as fit.
bool decompress(std::string_view frame, std::span<char> bytes);

}  // namespace quarto
