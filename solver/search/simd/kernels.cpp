#include "search/simd/kernels.hpp"

#include <fmt/format.h>

#include "base/settings.hpp"
#include "quarto/error.hpp"

namespace quarto::search {
namespace {

[[noreturn]] void refuse_kernel(Kernel wanted) {
    throw ResourceError(fmt::format("this processor cannot run the {} kernel; use auto or portable",
                                    kernel_names.at(static_cast<std::size_t>(wanted))));
}

}  // namespace

const KernelEntry& choose_kernel(Kernel wanted) {
    for (const KernelEntry& entry : kernels) {
        const bool fits = wanted == Kernel::automatic || wanted == entry.name;
        if (fits && entry.find() != nullptr) return entry;
    }
    refuse_kernel(wanted);
}

KernelChoice choose_kernels(Kernel wanted, const Geometry& geometry, const KernelEntry& widest) {
    const bool is_named = wanted == widest.name;
    if (is_named && widest.find() == nullptr) refuse_kernel(wanted);
    const KernelEntry& usual = choose_kernel(is_named ? Kernel::automatic : wanted);
    const bool fits = widest.find() != nullptr && geometry.lines_are_apart();
    if (is_named && fits) return {widest, widest};
    // With as many lines as the torus has few turns are safe, and with few lines or traits few are
    // distinct.
    const bool pays = fits && geometry.line_count() <= Rules(Layout::squares).lines().size() &&
                      !geometry.is_sparse();
    return {usual, wanted == Kernel::automatic && pays ? widest : usual};
}

}  // namespace quarto::search
