// The search is compiled once for each instruction set. All of them visit the same nodes.
#pragma once

#include <array>

#include "quarto/settings.hpp"
#include "search/context.hpp"

namespace quarto::search {

// Each is null where the build or the processor lacks the instructions.
const SearchKernel* avx512_kernel();
const SearchKernel* avx2_kernel();
const SearchKernel* ssse3_kernel();
const SearchKernel* neon_kernel();
const SearchKernel* wasm128_kernel();
const SearchKernel* portable_kernel();

struct KernelEntry {
    Kernel name;
    const SearchKernel* (*find)();
};

/// It needs lines that are apart, and a table that takes a millisecond to fill.
inline constexpr KernelEntry widest_kernel{Kernel::avx512, avx512_kernel};

/// Those that serve any rules, the fastest first.
inline constexpr auto kernels = std::to_array<KernelEntry>({{Kernel::avx2, avx2_kernel},
                                                            {Kernel::ssse3, ssse3_kernel},
                                                            {Kernel::neon, neon_kernel},
                                                            {Kernel::wasm128, wasm128_kernel},
                                                            {Kernel::portable, portable_kernel}});

/// Throws ResourceError if the kernel cannot run here.
const KernelEntry& choose_kernel(Kernel wanted);

struct KernelChoice {
    const KernelEntry& for_short_runs;
    const KernelEntry& for_long_runs;
};

/// The same, where `widest` may serve too. Asked for by name, it does so wherever it fits.
KernelChoice choose_kernels(Kernel wanted, const Geometry& geometry,
                            const KernelEntry& widest = widest_kernel);

}  // namespace quarto::search
