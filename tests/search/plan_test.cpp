// The tools that a searcher takes, and when.
#include "search/plan.hpp"

#include "tests/support/check.hpp"

using namespace quarto;
using namespace quarto::search;

TEST_CASE("a first short search sets nothing up, and a long one takes every tool") {
    CHECK(plan_for(10, 0, {}) == SearchPlan{});
    CHECK(plan_for(12, 0, {}) == SearchPlan{.may_split = true});
    CHECK(plan_for(12, 9, {}) == SearchPlan{});
    CHECK(plan_for(13, 0, {}) == SearchPlan{true, true, true, true, true});
}

TEST_CASE("short searches earn the tools that they can use") {
    const WorkDone warm{.nodes = WorkDone::many_nodes + 1};
    const WorkDone crowded{warm.nodes, WorkDone::many_probes + 1};
    CHECK(plan_for(10, 0, warm) == SearchPlan{.long_kernel = true, .whole_group = true});
    CHECK(plan_for(10, 0, crowded) ==
          SearchPlan{.long_kernel = true, .whole_group = true, .large_table = true});
    CHECK(plan_for(9, 0, crowded) == SearchPlan{.long_kernel = true});
}
