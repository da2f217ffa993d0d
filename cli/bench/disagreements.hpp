// Wrong answers, each traced down the game to a position that is easy to debug.
#pragma once

#include "cli/bench/rival.hpp"

namespace quarto::cli::bench {

struct Disagreement {
    Answer found;
    /// Where the solvers disagree while they agree on all the children in which the game goes on.
    /// Empty if the descent was cut short.
    std::optional<Answer> smallest{};
};

/// Walks down from all of them at once, so that the rival is started once for each half-move.
/// Adds every answer that it gets to `evidence`. Throws what the rival throws.
void shrink(std::span<Disagreement> disagreements, const Rival& rival, const Rules& rules,
            const Settings& settings, std::vector<Answer>& evidence);

}  // namespace quarto::cli::bench
