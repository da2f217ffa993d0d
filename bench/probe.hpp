// The bare search, for programs that measure it: one question at a time, with nothing remembered.
#pragma once

#include <vector>

#include "search/scout.hpp"
#include "search/simd/kernels.hpp"

namespace quarto {

class Probe {
public:
    struct Answer {
        bool reached;
        Statistics work;
    };

    /// The ordering must outlive the probe.
    Probe(const Rules& rules, const search::Ordering& ordering)
        : geometry_(rules), symmetries_(Symmetries::for_search(rules)), ordering_(ordering) {}

    /// Of all questions so far, with the uses of the last four squares' formula.
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

    /// Requires no piece in hand that wins at once.
    Answer prove(const Position& position, Score target) {
        std::optional<search::TranspositionTable> fresh;
        if (position.empty_squares().size() > search::remember_from) fresh.emplace(0);
        search::Task task(control_);
        const Score bound =
            kernel_.prove(context(fresh ? *fresh : shared_), task, position, target);
        nodes_ += task.statistics.nodes() + task.statistics.last_fours;
        return {bound >= target, task.statistics};
    }

    /// The positions after the safe turns, in the search's order, or in that of the weights alone.
    std::vector<Position> turns(const Position& position, Score target, bool scouting = true) {
        search::Task task(control_);
        search::TurnList::Room room;
        search::TurnList list(room);
        kernel_.list(context(shared_), position, target, list);
        if (scouting && position.empty_squares().size() >= search::scout_from)
            list = scout(context(shared_), task, position, target, list);
        std::vector<Position> next;
        for (; !list.empty(); list.pop()) next.push_back(after(position, list.front()));
        return next;
    }

private:
    search::Context context(search::TranspositionTable& table) const {
        return {kernel_, geometry_, symmetries_, ordering_, table, false};
    }

    const search::SearchKernel& kernel_ = *search::choose_kernel(Kernel::automatic).find();
    search::Geometry geometry_;
    Symmetries symmetries_;
    const search::Ordering& ordering_;
    search::TranspositionTable shared_{0};  // for positions so late that it is seldom hit
    Control control_;
    std::uint64_t nodes_ = 0;
};

}  // namespace quarto
