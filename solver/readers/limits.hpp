// The most that the readers take: far above real use, and refused before any other work.
#pragma once

#include <cstddef>
#include <string>

#include "quarto/error.hpp"

namespace quarto::limits {

inline constexpr std::size_t position_bytes = 65'536;  ///< also a line of a batch file
inline constexpr std::size_t record_bytes = 1'048'576;
inline constexpr int nesting = 32;  ///< of JSON and other brackets

inline void check_nesting(int depth) {
    if (depth <= nesting) return;
    throw InputError("brackets are nested more than " + std::to_string(nesting) + " deep");
}

}  // namespace quarto::limits
