// What this computer offers.
#pragma once

#include <cstdint>
#include <string>

namespace quarto {

/// What Linux's control groups allow: the least of this process's group and of those above it.
/// Containers and Slurm set these. Where there are none, there is no limit.
struct GroupLimits {
    std::uint64_t memory = UINT64_MAX;  ///< in bytes
    std::uint64_t cores = UINT64_MAX;   ///< the quota of processor time, rounded up
};

/// `root` is where /proc and /sys are.
GroupLimits group_limits(const std::string& root = "");

/// Physical memory in bytes, or the limit of the process or its group if that is less.
std::uint64_t usable_memory();

std::string processor_name();

/// The running program's own file, with links resolved. Throws ResourceError.
std::string own_path();

}  // namespace quarto
