#include "cli/shown_job.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "cli/options.hpp"

namespace quarto::cli {
namespace {

std::string say_duration(double seconds) {
    if (seconds < 100) return fmt::format("{:.0f} s", std::ceil(seconds));
    if (seconds < 6000) return fmt::format("{:.0f} min", seconds / 60);
    return fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace

std::vector<Option> job_options() {
    return {{"time-limit", "SECONDS", "stop after this long (status 3)"}};
}

ShownJob::ShownJob(const Arguments& arguments)
    : query_(read_query(arguments)),
      job_(read_settings(arguments), query_, [this](const table::Step& step) {
          if (!line_.due()) return;
          line_.show(fmt::format("{}: {:.1f}%, about {} left. Ctrl-C stops.", step.stage,
                                 100 * step.fraction, say_duration(step.seconds_left)));
      }) {}

void allow_only(const Arguments& arguments, std::string_view use, const std::vector<Option>& all,
                const std::vector<Option>& allowed) {
    for (const Option& option : all) {
        const bool taken = std::ranges::find(allowed, option.name, &Option::name) != allowed.end();
        if (arguments.has(option.name) && !taken) {
            throw InputError(fmt::format("{} does not take --{}", use, option.name));
        }
    }
}

}  // namespace quarto::cli
