// Exact scores by alpha-beta search, as a series of yes-or-no questions to the prover.
#pragma once

#include <mutex>
#include <optional>

#include "base/settings.hpp"
#include "platform/workers.hpp"
#include "search/plan.hpp"
#include "search/simd/kernels.hpp"

namespace quarto::search {

/// The scores that a position can have, seen without a search. Complete lines count as void.
ScoreRange first_bounds(const Rules& rules, const Position& position);

/// Whether the range settles the score or, for a weak solution, its sign.
constexpr bool is_settled(ScoreRange range, bool weak) {
    return range.exact() || (weak && (range.lower > 0 || range.upper < 0));
}

/// Complete lines count as void throughout. Any number of threads may call one searcher at once.
class Searcher {
public:
    /// Throws ResourceError if this machine cannot meet the settings.
    Searcher(const Rules& rules, const Settings& settings);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Workers& workers() const { return workers_; }
    [[nodiscard]] const Symmetries& symmetries() const { return symmetries_; }
    /// That of long searches. Never `automatic`.
    [[nodiscard]] Kernel kernel() const { return kernels_.for_long_runs.name; }

    /// Is the score at least `target`? Empty if the control stopped the search.
    std::optional<bool> at_least(const Position& position, Score target, Control& control) const;

    /// The score, or its sign if the control's query is weak; what was proven if it stopped.
    ScoreRange score(const Position& position, Control& control) const;

    /// A turn that keeps the score at `target` or more, and is likely to be cheap to prove: the
    /// position after any placement and the gift. Empty if there is none, or the control stopped.
    /// Requires no piece in hand that wins at once, and an empty square left after the placement.
    std::optional<Position> good_turn(const Position& position, Score target,
                                      Control& control) const;

    /// For the question whether the score is at least `target`, after the work done so far.
    [[nodiscard]] SearchPlan plan(const Position& position, Score target) const;

private:
    /// See SearchKernel. Requires a target that `first_bounds` leaves open.
    std::optional<Score> prove(const Position& position, Score target, Control& control) const;
    /// Sets up what the plan is the first to need.
    Context context_for(const SearchPlan& plan) const;
    void count_work(const SearchPlan& plan, const Statistics& work) const;

    Rules rules_;
    const Ordering& ordering_;
    Geometry geometry_;
    KernelChoice kernels_;
    const SearchKernel& short_kernel_ = *kernels_.for_short_runs.find();
    const SearchKernel& long_kernel_ = *kernels_.for_long_runs.find();
    Symmetries symmetries_;
    mutable std::optional<OrbitForms> whole_group_;
    mutable std::once_flag whole_group_made_;
    Workers workers_;

    std::size_t hash_bytes_;
    mutable TranspositionTable small_table_;
    mutable std::optional<TranspositionTable> large_table_;
    mutable std::once_flag large_table_made_;

    mutable std::atomic<std::uint64_t> nodes_ = 0;  // of WorkDone; counted only while they are few
    mutable std::atomic<std::uint64_t> probes_ = 0;
};

}  // namespace quarto::search
