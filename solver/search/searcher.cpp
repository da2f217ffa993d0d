#include "search/searcher.hpp"

#include <fmt/format.h>

#include "platform/machine.hpp"
#include "quarto/error.hpp"
#include "search/scout.hpp"

namespace quarto::search {
namespace {

constexpr std::size_t small_table_bytes = std::size_t{1} << 20;
constexpr std::uint64_t small_table_probe_limit = 2'000'000;
/// About 30 ms, after which the tables that a long run wants cost little beside it.
constexpr std::uint64_t short_run_nodes = 500'000;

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
    const Context context{
        short_kernel_, geometry_, symmetries_, ordering_,
        small_table_,  false,     false,       whole_group_for(position.empty_squares().size())};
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
    if (control.poll()) return std::nullopt;
    const int empty = position.empty_squares().size();
    const bool parallel =
        empty >= split_from && empty - std::abs(target) >= split_depth && workers_.count() > 1;
    TranspositionTable& table = table_for(position);
    const bool is_long = empty >= scout_from;
    const SearchKernel& kernel = is_long || is_busy() ? long_kernel_ : short_kernel_;
    const Context context{kernel, geometry_, symmetries_, ordering_,
                          table,  parallel,  is_long,     whole_group_for(empty)};
    Task task(control);
    Score bound = 0;
    const auto work = [&] { bound = kernel.prove(context, task, position, target); };
    if (parallel) {
        workers_.run(work);
    } else {
        work();
    }
    const bool sound = !task.cancelled();
    assert(!sound || std::abs(bound) <= empty);
    task.report();
    control.statistics() += task.statistics;
    // Threads would spend longer on counting the smallest searches together than on those searches.
    if (const std::uint64_t nodes = task.statistics.nodes(); nodes > 200 && !is_busy()) {
        short_nodes_.fetch_add(nodes, std::memory_order_relaxed);
    }
    if (&table == &small_table_ && task.statistics.probes > 0) {
        small_table_probes_.fetch_add(task.statistics.probes, std::memory_order_relaxed);
    }
    return sound ? std::optional(bound) : std::nullopt;
}

bool Searcher::is_busy() const {
    return short_nodes_.load(std::memory_order_relaxed) > short_run_nodes;
}

const OrbitForms* Searcher::whole_group_for(int empty) const {
    if (empty < remember_from || (empty < scout_from && !is_busy()) ||
        symmetries_.group().size() <= Symmetries::most_for_search) {
        return nullptr;
    }
    std::call_once(whole_group_made_, [&] {
        whole_group_.emplace(symmetries_.group().generators(), rules_.traits());
    });
    return &*whole_group_;
}

TranspositionTable& Searcher::table_for(const Position& position) const {
    const int empty = position.empty_squares().size();
    const bool busy = small_table_probes_.load(std::memory_order_relaxed) > small_table_probe_limit;
    if (empty < remember_from || (empty < scout_from && !busy)) return small_table_;
    std::call_once(large_table_made_,
                   [&] { large_table_.emplace(hash_bytes_ - small_table_.bytes()); });
    return *large_table_;
}

}  // namespace quarto::search
