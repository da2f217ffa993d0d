#include <algorithm>
#include <fstream>

#include "base/text.hpp"
#include "platform/machine.hpp"

namespace quarto {
namespace {

/// Both versions of control groups are read. No limit is written "max" or -1.
void apply_group(GroupLimits& limits, const std::string& folder) {
    for (const char* name : {"/memory.max", "/memory.limit_in_bytes"}) {
        if (std::uint64_t bytes = 0; std::ifstream(folder + name) >> bytes) {
            limits.memory = std::min(limits.memory, bytes);
        }
    }
    std::int64_t quota = 0;
    std::int64_t period = 0;
    std::ifstream(folder + "/cpu.max") >> quota >> period;
    std::ifstream(folder + "/cpu.cfs_quota_us") >> quota;
    std::ifstream(folder + "/cpu.cfs_period_us") >> period;
    if (quota > 0 && period > 0) {
        limits.cores = std::min(limits.cores, static_cast<std::uint64_t>((quota - 1) / period + 1));
    }
}

}  // namespace

GroupLimits group_limits(const std::string& root) {
    GroupLimits limits;
    std::ifstream groups(root + "/proc/self/cgroup");
    // "4:cpu,cpuacct:/slurm/job_7", or with no controller named in version 2.
    for (std::string number, controllers, group; std::getline(groups, number, ':') &&
                                                 std::getline(groups, controllers, ':') &&
                                                 std::getline(groups, group);) {
        const auto limiting = [](std::string_view name) {
            return name == "cpu" || name == "memory";
        };
        if (!controllers.empty() && std::ranges::none_of(split(controllers, ","), limiting))
            continue;
        // From the top down. A container may see only its own group, as the top.
        std::string folder = root + "/sys/fs/cgroup/";
        apply_group(limits, folder += controllers);
        for (const std::string_view name : split(group, "/")) {
            apply_group(limits, folder.append("/").append(name));
        }
    }
    return limits;
}

}  // namespace quarto
