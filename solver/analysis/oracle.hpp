// Scores by whichever method the settings ask for. Complete lines count as void.
#pragma once

#include "search/searcher.hpp"

namespace quarto {

/// Any number of threads may call one oracle at once, each with a control of its own.
class Oracle {
public:
    Oracle(const Rules& rules, const Settings& settings) : searcher_(rules, settings) {}

    [[nodiscard]] const search::Searcher& searcher() const { return searcher_; }

    /// The score, or at least its sign if the query is weak; what was proven if it stopped.
    ScoreRange score(const Position& position, search::Control& control) const {
        return searcher_.score(position, control);
    }

    /// Is the score at least `target`? Empty if the control stopped the work.
    std::optional<bool> at_least(const Position& position, Score target,
                                 search::Control& control) const {
        return searcher_.at_least(position, target, control);
    }

private:
    search::Searcher searcher_;
};

}  // namespace quarto
