// What this computer offers.
#pragma once

#include <cstdint>
#include <string>

namespace quarto {

/// Physical memory in bytes, or the limit of the process or its container if that is less.
std::uint64_t usable_memory();

std::string processor_name();

}  // namespace quarto
