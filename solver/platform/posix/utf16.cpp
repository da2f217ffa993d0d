#include "platform/utf16.hpp"

#include <iconv.h>

#include <cerrno>
#include <cstdint>

#include "quarto/error.hpp"

namespace quarto {

void move_utf16(std::endian order, std::string& bytes, std::string& text) {
    iconv_t converter = iconv_open("UTF-8", order == std::endian::little ? "UTF-16LE" : "UTF-16BE");
    if (reinterpret_cast<std::intptr_t>(converter) == -1) throw ResourceError("cannot read UTF-16");
    std::string utf8(2 * bytes.size(), '\0');
    char *from = bytes.data(), *to = utf8.data();
    std::size_t left = bytes.size(), room = utf8.size();
    while (iconv(converter, &from, &left, &to, &room) == SIZE_MAX && errno == EILSEQ) {
        from += 2, left -= 2;
        to += std::string_view("\ufffd").copy(to, 3), room -= 3;
    }
    iconv_close(converter);
    text.append(utf8.data(), to);
    bytes.erase(0, bytes.size() - left);
}

}  // namespace quarto
