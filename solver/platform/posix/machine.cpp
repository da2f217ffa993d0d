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

#include "quarto/error.hpp"

namespace quarto {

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
