// Which of its tools a searcher takes for one question.
//
// The widest kernel, the keys of the whole group and the large table each cost more to set up than
// a short search takes. So they wait until a search is long, or until many short ones have added
// up.
#pragma once

#include <cstdlib>

#include "search/context.hpp"

namespace quarto::search {

/// What a searcher has done so far.
struct WorkDone {
    /// About 30 ms, beside which a kernel's and a group's tables cost little.
    static constexpr std::uint64_t many_nodes = 500'000;
    /// By then the small table is too crowded to be worth its few page faults and cache misses.
    static constexpr std::uint64_t many_probes = 2'000'000;

    std::uint64_t nodes = 0;
    std::uint64_t probes = 0;  ///< of the small table
};

struct SearchPlan {
    bool long_search = false;  ///< so that different turns often lead to one board
    bool long_kernel = false;
    bool whole_group = false;  ///< for the keys, where the usual symmetries are but a part of it
    bool large_table = false;
    bool may_split = false;  ///< among threads

    bool operator==(const SearchPlan&) const = default;
};

inline SearchPlan plan_for(int empty, Score target, WorkDone done) {
    const bool is_long = empty >= scout_from, has_keys = empty >= remember_from;
    const bool is_warm = is_long || done.nodes > WorkDone::many_nodes;
    return {.long_search = is_long,
            .long_kernel = is_warm,
            .whole_group = has_keys && is_warm,
            .large_table = has_keys && (is_long || done.probes > WorkDone::many_probes),
            .may_split = empty >= split_from && empty - std::abs(target) >= split_depth};
}

}  // namespace quarto::search
