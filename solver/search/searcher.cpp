#include "search/searcher.hpp"

#include <fmt/format.h>

#include "platform/machine.hpp"
#include "quarto/error.hpp"
#include "search/scout.hpp"

namespace quarto::search {
namespace {

constexpr std::size_t small_table_bytes = std::size_t{1} << 20;

std::size_t hash_bytes(std::size_t megabytes) {
    if (megabytes == 0) return default_hash_mb << 20;
    if (const std::uint64_t usable = usable_memory() >> 20; megabytes > usable) {
        throw ResourceError(fmt::format("a hash of {} MB is more than the {} MB of memory here",
                                        megabytes, usable));
    }
    return megabytes << 20;
}

}  // namespace

ScoreRange first_bounds(const Rules& rules, const Position& position) {
    const int empty = position.empty_squares().size();
    const auto hand = position.hand();
    if (!hand) return {loss_at(1, empty), win_at(2, empty)};
    if (!winning_squares(rules, position, *hand).empty()) return {empty, empty};
    return {loss_at(2, empty), win_at(3, empty)};
}

Searcher::Searcher(const Rules& rules, const Settings& settings)
    : rules_(rules),
      ordering_(fitted_ordering(rules)),
      geometry_(rules),
      kernels_(choose_kernels(settings.kernel, geometry_)),
      symmetries_(Symmetries::for_search(rules)),
      workers_(settings.threads),
      hash_bytes_(hash_bytes(settings.hash_mb)),
      small_table_(std::min(small_table_bytes, hash_bytes_ / 2)) {}

std::optional<bool> Searcher::at_least(const Position& position, Score target,
                                       Control& control) const {
    const auto known = first_bounds(rules_, position).at_least(target);
    if (known) return known;
    const auto bound = prove(position, target, control);
    return bound ? std::optional(*bound >= target) : std::nullopt;
}

ScoreRange Searcher::score(const Position& position, Control& control) const {
    ScoreRange range = first_bounds(rules_, position);
    while (!is_settled(range, control.query().weak)) {
        // First the outcome: who holds a piece wins more often than who must give one. The win
        // that is found is usually the fastest, so then only a faster one need be ruled out.
        const bool hopeful = range.upper > 0 && (position.hand() || range.lower >= 0);
        Score target = hopeful ? 1 : 0;
        if (range.lower > 0) target = range.lower + 1;
        if (range.upper < 0) target = range.upper;
        const auto bound = prove(position, target, control);
        if (!bound) break;
        // The range's ends are always possible scores.
        if (*bound >= target) {
            range.lower = is_possible(*bound, position) ? *bound : *bound + 1;
        } else {
            range.upper = is_possible(*bound, position) ? *bound : *bound - 1;
        }
    }
    return range;
}

std::optional<Position> Searcher::good_turn(const Position& position, Score target,
                                            Control& control) const {
    Task task(control);
    TurnList::Room room;
    TurnList turns(room);
    // Turns are only listed here, which needs keys and no other tool.
    const Context context = context_for({.whole_group = plan(position, target).whole_group});
    short_kernel_.list(context, position, target, turns);
    if (position.empty_squares().size() >= scout_from)
        turns = scout(context, task, position, target, turns);
    for (; !turns.empty(); turns.pop()) {
        const Position next = after(position, turns.front());
        const auto refuted = at_least(next, 1 - target, control);
        if (!refuted) break;
        if (!*refuted) return next;
    }
    return std::nullopt;
}

std::optional<Score> Searcher::prove(const Position& position, Score target,
                                     Control& control) const {
    if (control.glance()) return std::nullopt;
    const SearchPlan chosen = plan(position, target);
    const Context context = context_for(chosen);
    Task task(control);
    Score bound = 0;
    const auto work = [&] { bound = context.kernel.prove(context, task, position, target); };
    if (context.parallel) {
        workers_.run(work);
    } else {
        work();
    }
    const bool sound = !task.cancelled();
    assert(!sound || std::abs(bound) <= position.empty_squares().size());
    task.finish();
    control.statistics() += task.statistics;
    count_work(chosen, task.statistics);
    return sound ? std::optional(bound) : std::nullopt;
}

SearchPlan Searcher::plan(const Position& position, Score target) const {
    SearchPlan plan =
        plan_for(position.empty_squares().size(), target,
                 {nodes_.load(std::memory_order_relaxed), probes_.load(std::memory_order_relaxed)});
    plan.whole_group = plan.whole_group && symmetries_.group().size() > Symmetries::most_for_search;
    plan.may_split = plan.may_split && workers_.count() > 1;
    return plan;
}

Context Searcher::context_for(const SearchPlan& plan) const {
    if (plan.whole_group) {
        std::call_once(whole_group_made_, [&] {
            whole_group_.emplace(symmetries_.group().generators(), rules_.traits());
        });
    }
    if (plan.large_table) {
        std::call_once(large_table_made_,
                       [&] { large_table_.emplace(hash_bytes_ - small_table_.bytes()); });
    }
    return {.kernel = plan.long_kernel ? long_kernel_ : short_kernel_,
            .geometry = geometry_,
            .symmetries = symmetries_,
            .ordering = ordering_,
            .table = plan.large_table ? *large_table_ : small_table_,
            .parallel = plan.may_split,
            .long_search = plan.long_search,
            .whole_group = plan.whole_group ? &*whole_group_ : nullptr};
}

void Searcher::count_work(const SearchPlan& plan, const Statistics& work) const {
    // Threads would spend longer on counting the smallest searches together than on those searches.
    if (nodes_.load(std::memory_order_relaxed) <= WorkDone::many_nodes && work.nodes() > 200)
        nodes_.fetch_add(work.nodes(), std::memory_order_relaxed);
    if (!plan.large_table && work.probes > 0)
        probes_.fetch_add(work.probes, std::memory_order_relaxed);
}

}  // namespace quarto::search
