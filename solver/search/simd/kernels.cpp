#include "search/simd/kernels.hpp"

#include <fmt/format.h>

#include "base/settings.hpp"
#include "quarto/error.hpp"

namespace quarto::search {

const KernelEntry& choose_kernel(Kernel wanted) {
    for (const KernelEntry& entry : kernels) {
        const bool fits = wanted == Kernel::automatic || wanted == entry.name;
        if (fits && entry.find() != nullptr) return entry;
    }
    throw ResourceError(fmt::format("this processor cannot run the {} kernel; use auto or portable",
                                    kernel_names.at(static_cast<std::size_t>(wanted))));
}

}  // namespace quarto::search
