#include "cli/bench/timing.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <numeric>
#include <vector>

namespace quarto::cli::bench {
namespace {

double median(std::vector<double> numbers) {
    std::ranges::sort(numbers);
    return std::midpoint(numbers[(numbers.size() - 1) / 2], numbers[numbers.size() / 2]);
}

class Runs {
public:
    /// Returns false, and does nothing, once there are enough.
    bool add(const TimedJob& job) {
        constexpr double enough_seconds = 0.5;
        constexpr std::size_t enough_runs = 25;
        const double spent = std::accumulate(wall_.begin(), wall_.end(), 0.0);
        if (spent >= enough_seconds || wall_.size() >= enough_runs) return false;
        const Times times = job();
        wall_.push_back(times.wall);
        cpu_.push_back(times.cpu);
        return true;
    }

    [[nodiscard]] Times medians() const { return {median(wall_), median(cpu_)}; }

private:
    std::vector<double> wall_, cpu_;
};

double seconds_of(const timeval& time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

std::pair<Times, Times> time_in_turn(const TimedJob& first, const TimedJob& second) {
    Runs firsts, seconds;
    for (bool ran = true; ran;) {
        ran = firsts.add(first);
        ran = seconds.add(second) || ran;
    }
    return {firsts.medians(), seconds.medians()};
}

double childrens_cpu_seconds() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
}

}  // namespace quarto::cli::bench
