// In place of solver/platform/compression.cpp: the tables are unpacked by the function
// `decompress`, which JavaScript gives the module when it starts it.
#include "platform/compression.hpp"

#include <emscripten/val.h>

#include "quarto/error.hpp"

namespace quarto {
namespace {

emscripten::val as_array(std::span<const char> bytes) {
    return emscripten::val(emscripten::typed_memory_view(
        bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data())));
}

}  // namespace

std::string compress(std::string_view /*bytes*/) {
    throw ResourceError("tables cannot be written in a browser");
}

bool decompress(std::string_view frame, std::span<char> bytes) {
    const auto unpacked = emscripten::val::module_property("decompress")(as_array(frame));
    if (unpacked["length"].as<std::size_t>() != bytes.size()) return false;
    as_array(bytes).call<void>("set", unpacked);
    return true;
}

}  // namespace quarto
