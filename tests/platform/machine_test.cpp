#include "platform/machine.hpp"

#include <filesystem>
#include <map>

#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

/// The files are those under /sys/fs/cgroup.
GroupLimits limits_with(const std::string& groups,
                        const std::map<std::string, std::string>& files) {
    const Scratch root;
    const auto write = [&](const std::string& name, const std::string& text) {
        std::filesystem::create_directories(std::filesystem::path(root.path(name)).parent_path());
        root.write(name, text);
    };
    write("proc/self/cgroup", groups);
    for (const auto& [name, text] : files) write("sys/fs/cgroup/" + name, text + '\n');
    return group_limits(root.path(""));
}

}  // namespace

TEST_CASE("the least limit of a control group and those above it holds") {
    const GroupLimits limits =
        limits_with("0::/slurm/job_7/step_0\n", {{"slurm/memory.max", "9000"},
                                                 {"slurm/job_7/memory.max", "4000"},
                                                 {"slurm/job_7/cpu.max", "250000 100000"},
                                                 {"slurm/job_7/step_0/memory.max", "max"},
                                                 {"slurm/job_7/step_0/cpu.max", "max 100000"},
                                                 {"slurm/job_8/memory.max", "10"}});
    CHECK(limits.memory == 4000);
    CHECK(limits.cores == 3);
}

TEST_CASE("version 1 groups are read, also where a container sees only its own") {
    const GroupLimits limits =
        limits_with("5:pids:/\n4:memory:/job\n3:cpu,cpuacct:/docker/1f\n0::/\n",
                    {{"memory/memory.limit_in_bytes", "9223372036854771712"},
                     {"memory/job/memory.limit_in_bytes", "5000"},
                     {"cpu,cpuacct/cpu.cfs_quota_us", "50000"},
                     {"cpu,cpuacct/cpu.cfs_period_us", "100000"}});
    CHECK(limits.memory == 5000);
    CHECK(limits.cores == 1);
}

TEST_CASE("without a quota there is no limit") {
    const GroupLimits limits = limits_with(
        "1:cpu:/\n", {{"cpu/cpu.cfs_quota_us", "-1"}, {"cpu/cpu.cfs_period_us", "100000"}});
    CHECK(limits.memory == UINT64_MAX);
    CHECK(limits.cores == UINT64_MAX);
}
