#include "platform/machine.hpp"

#include <sys/resource.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#include <sys/sysctl.h>
#endif

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>

#include "base/text.hpp"
#include "quarto/error.hpp"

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

std::uint64_t usable_memory() {
    std::uint64_t bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
                          static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0) {
        bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
    }
    static const std::uint64_t of_group = group_limits().memory;
    return std::min(bytes, of_group);
}

std::string processor_name() {
#ifdef __APPLE__
    std::array<char, 256> name{};
    std::size_t size = name.size() - 1;
    if (sysctlbyname("machdep.cpu.brand_string", name.data(), &size, nullptr, 0) == 0) {
        return name.data();
    }
#else
    std::ifstream info("/proc/cpuinfo");
    for (std::string line; std::getline(info, line);) {
        const std::size_t colon = line.find(": ");
        if (line.starts_with("model name") && colon != std::string::npos) {
            return line.substr(colon + 2);
        }
    }
#endif
    return "unknown processor";
}

std::string own_path() {
#ifdef __APPLE__
    std::array<char, 4096> buffer{};
    auto size = static_cast<std::uint32_t>(buffer.size());
    _NSGetExecutablePath(buffer.data(), &size);
    const char* link = buffer.data();
#else
    const char* link = "/proc/self/exe";
#endif
    std::error_code error;
    const std::filesystem::path path = std::filesystem::canonical(link, error);
    if (error) throw ResourceError("cannot tell where this program is: " + error.message());
    return path.string();
}

}  // namespace quarto
