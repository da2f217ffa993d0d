#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>

namespace quarto {

enum class Kernel : std::uint8_t { automatic, avx2, ssse3, neon, wasm128, portable, avx512 };
enum class Method : std::uint8_t { automatic, alphabeta, retrograde };

/// How a solver works. No setting changes a value, a best move or a line.
struct Settings {
    unsigned threads = 0;     ///< 0: as many as the process may use
    std::size_t hash_mb = 0;  ///< the most that transposition tables may take; 0: the default
    Kernel kernel = Kernel::automatic;
    Method method = Method::automatic;
    bool use_tables = true;              ///< look early positions up
    std::filesystem::path table_file{};  ///< a table to use beside the built-in ones
};

}  // namespace quarto
