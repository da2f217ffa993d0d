// Scores by whichever method the settings ask for. Complete lines count as void.
//
//     automatic    a table where one holds the position, else the search
//     alphabeta    the search alone
//     retrograde   retrograde analysis alone
#pragma once

#include <memory>

#include "search/searcher.hpp"

namespace quarto {

/// Any number of threads may call one oracle at once, each with a control of its own.
class Oracle {
public:
    /// Throws ResourceError if the settings name a table that is damaged or for other rules.
    Oracle(const Rules& rules, const Settings& settings);
    ~Oracle();

    [[nodiscard]] const search::Searcher& searcher() const { return searcher_; }

    /// The score, or at least its sign if the query is weak; what was proven if it stopped.
    ScoreRange score(const Position& position, Control& control) const;

    /// Is the score at least `target`? Empty if the control stopped the work.
    std::optional<bool> at_least(const Position& position, Score target, Control& control) const;

private:
    class Tables;
    class Solutions;

    /// Empty if the position is the search's to solve.
    std::optional<ScoreRange> without_search(const Position& position, Control& control) const;

    search::Searcher searcher_;
    std::unique_ptr<Tables> tables_;        ///< for the automatic method
    std::unique_ptr<Solutions> solutions_;  ///< for the retrograde method
};

}  // namespace quarto
