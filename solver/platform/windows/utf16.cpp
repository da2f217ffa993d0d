#include "platform/utf16.hpp"

#include <windows.h>

namespace quarto {

void move_utf16(std::endian order, std::string& bytes, std::string& text) {
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
    const std::size_t high = order == std::endian::big ? 0 : 1;
    std::wstring units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        units += static_cast<wchar_t>(byte(at + high) << 8 | byte(at + 1 - high));
    }
    if (!units.empty() && IS_HIGH_SURROGATE(units.back())) units.pop_back();  // the rest is to come

    std::string utf8(3 * units.size(), '\0');
    const int size =
        WideCharToMultiByte(CP_UTF8, 0, units.data(), static_cast<int>(units.size()), utf8.data(),
                            static_cast<int>(utf8.size()), nullptr, nullptr);
    text.append(utf8, 0, static_cast<std::size_t>(size));
    bytes.erase(0, 2 * units.size());
}

}  // namespace quarto
