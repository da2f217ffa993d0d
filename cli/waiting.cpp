#include "cli/waiting.hpp"

#include <fmt/core.h>

namespace quarto::cli {

Waiting::Waiting(std::string doing, Query query) : query_(std::move(query)) {
    query_.on_progress = [this, doing = std::move(doing)](const Progress& progress) {
        line_.show(fmt::format("{}: {} nodes in {:.0f} s. Ctrl-C stops.", doing,
                               with_commas(progress.nodes), progress.seconds));
    };
}

}  // namespace quarto::cli
