// What the library and its front ends both know of the settings.
#pragma once

#include <array>
#include <string_view>

#include "quarto/settings.hpp"

namespace quarto {

inline constexpr std::size_t default_hash_mb = 64;
inline constexpr unsigned most_threads = 1024;

/// In the order of Kernel.
inline constexpr auto kernel_names = std::to_array<std::string_view>(
    {"auto", "avx2", "ssse3", "neon", "wasm128", "portable", "avx512"});

/// For searches that run side by side, each of which keeps to its thread.
inline Settings on_one_thread(Settings settings) {
    settings.threads = 1;
    return settings;
}

}  // namespace quarto
