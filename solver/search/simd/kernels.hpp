// The search is compiled once for each instruction set. All of them visit the same nodes.
#pragma once

#include <array>

#include "quarto/settings.hpp"
#include "search/context.hpp"

namespace quarto::search {

// Each is null where the build or the processor lacks the instructions.
const SearchKernel* avx2_kernel();
const SearchKernel* ssse3_kernel();
const SearchKernel* neon_kernel();
const SearchKernel* wasm128_kernel();
const SearchKernel* portable_kernel();

struct KernelEntry {
    Kernel name;
    const SearchKernel* (*find)();
};

/// The fastest first.
inline constexpr auto kernels = std::to_array<KernelEntry>({{Kernel::avx2, avx2_kernel},
                                                            {Kernel::ssse3, ssse3_kernel},
                                                            {Kernel::neon, neon_kernel},
                                                            {Kernel::wasm128, wasm128_kernel},
                                                            {Kernel::portable, portable_kernel}});

/// Throws ResourceError if the kernel cannot run here.
const KernelEntry& choose_kernel(Kernel wanted);

}  // namespace quarto::search
