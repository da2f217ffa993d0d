#pragma once

#include <bit>
#include <string>

namespace quarto {

/// Takes the whole characters off `bytes` and appends them to `text` as UTF-8. Half of a surrogate
/// pair becomes U+FFFD.
void move_utf16(std::endian order, std::string& bytes, std::string& text);

}  // namespace quarto
