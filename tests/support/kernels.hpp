#pragma once

#include <doctest/doctest.h>

#include <vector>

#include "search/simd/kernels.hpp"

namespace quarto::test {

/// Every kernel that runs here, the fastest first and the portable one last.
inline std::vector<Kernel> kernels_here() {
    std::vector<Kernel> names;
    for (const search::KernelEntry& entry : search::kernels) {
        if (entry.find() != nullptr) names.push_back(entry.name);
    }
    if (search::widest_kernel.find() != nullptr) names.push_back(search::widest_kernel.name);
    if (names.size() == 1) MESSAGE("skipped: comparing kernels, since only one runs here");
    return names;
}

}  // namespace quarto::test
