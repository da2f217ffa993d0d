// Wrong answers, each traced down the game to a position that is easy to debug.
#pragma once

#include <memory>

#include "cli/bench/rival.hpp"

namespace quarto::cli::bench {

struct Disagreement {
    Answer found;
    std::size_t index;  ///< in its run
    /// Where the solvers disagree while they agree on all the children in which the game goes on.
    /// Empty if the descent was cut short.
    std::optional<Answer> smallest{};
    /// The rows of the process that answered `smallest`, if that was one of the descent.
    std::shared_ptr<const std::vector<Answer>> asked_with{};
    bool right_alone = false;  ///< in a process that is asked nothing else
};

/// Whether the positions of one step go to one process, or each to its own.
enum class Asking : std::uint8_t { together, alone };

/// Walks down from all of them at once, a half-move at a time.
/// Adds every answer that it gets to `evidence`. Throws what the rival throws.
void shrink(std::span<Disagreement> disagreements, const Rival& rival, Asking asking,
            const Rules& rules, const Settings& settings, std::vector<Answer>& evidence);

/// The same question, as the only one of a fresh process. Throws if it gets no answer.
Answer ask_alone(const Rival& rival, const Answer& answer);

}  // namespace quarto::cli::bench
