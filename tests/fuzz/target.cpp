// The entry point for libFuzzer. The build names one of the functions in properties.hpp.
#include <cstdint>

#include "properties.hpp"

#ifndef QUARTO_FUZZ_TARGET
#define QUARTO_FUZZ_TARGET position
#endif

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    quarto::fuzz::QUARTO_FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
    return 0;
}
