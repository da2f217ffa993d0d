#pragma once

#include <string>

namespace quarto {

/// Takes the whole characters off `bytes` and appends them to `text` as UTF-8. Half of a surrogate
/// pair becomes U+FFFD. `encoding` is "UTF-16LE" or "UTF-16BE".
void move_utf16(const char* encoding, std::string& bytes, std::string& text);

}  // namespace quarto
