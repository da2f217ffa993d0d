#include "cli/terminal/waiting.hpp"

#include <fmt/format.h>

#include <cmath>

namespace quarto::cli {
namespace {

std::string say_duration(double seconds) {
    if (seconds < 100) return fmt::format("{:.0f} s", std::ceil(seconds));
    if (seconds < 6000) return fmt::format("{:.0f} min", seconds / 60);
    return fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace

Waiting::Waiting(std::string doing, Query query) : query_(std::move(query)) {
    query_.on_progress = [this, doing = std::move(doing)](const Progress& progress) {
        line_.show(fmt::format("{}: {} nodes in {:.0f} s. Ctrl-C stops.", doing,
                               with_commas(progress.nodes), progress.seconds));
    };
}

Working::Working(Query query)
    : control_(std::move(query), [this](const Step& step) {
          if (!line_.due()) return;
          line_.show(fmt::format("{}: {:.1f}%, about {} left. Ctrl-C stops.", step.stage,
                                 100 * step.fraction, say_duration(step.seconds_left)));
      }) {}

}  // namespace quarto::cli
