#include "search/searcher.hpp"

#include <fmt/core.h>

#include "platform/machine.hpp"
#include "quarto/error.hpp"
#include "search/turns.hpp"

namespace quarto::search {
namespace {

constexpr std::size_t small_table_bytes = std::size_t{1} << 20;
constexpr std::uint64_t small_table_probe_limit = 2'000'000;
constexpr int long_search_from = 13;  // empty squares

Prove* choose_prover(Kernel kernel) {
    if (kernel == Kernel::portable) return prove_portable;
    const bool wanted = kernel == Kernel::automatic || kernel == Kernel::avx2;
    if (Prove* avx2 = avx2_prover(); avx2 != nullptr && wanted) return avx2;
    if (kernel != Kernel::automatic) {
        throw ResourceError(
            fmt::format("this processor cannot run the {} kernel; use the portable one",
                        kernel_names.at(static_cast<std::size_t>(kernel))));
    }
    return prove_portable;
}

std::size_t hash_bytes(std::size_t megabytes) {
    if (megabytes == 0) return default_hash_mb << 20;
    if (const std::uint64_t usable = usable_memory() >> 20; megabytes > usable) {
        throw ResourceError(fmt::format("a hash of {} MB is more than the {} MB of memory here",
                                        megabytes, usable));
    }
    return megabytes << 20;
}

/// The player who places with this many squares empty can score only numbers of that parity.
constexpr Score best_win(int empty_at_next_placement) {
    return std::max(0, empty_at_next_placement);
}

}  // namespace

ScoreRange first_bounds(const Rules& rules, const Position& position) {
    const int empty = position.empty_squares().size();
    const auto hand = position.hand();
    if (!hand) return {-empty, best_win(empty - 1)};
    if (!winning_squares(rules, position, *hand).empty()) return {empty, empty};
    return {-best_win(empty - 1), best_win(empty - 2)};
}

Searcher::Searcher(const Rules& rules, const Settings& settings)
    : rules_(rules),
      ordering_(fitted_ordering(rules.layout())),
      prove_(choose_prover(settings.kernel)),
      geometry_(rules),
      symmetries_(rules),
      workers_(settings.threads),
      hash_bytes_(hash_bytes(settings.hash_mb)),
      small_table_(std::min(small_table_bytes, hash_bytes_ / 2)) {}

Kernel Searcher::kernel() const {
    return prove_ == prove_portable ? Kernel::portable : Kernel::avx2;
}

std::optional<bool> Searcher::at_least(const Position& position, Score target,
                                       Control& control) const {
    const auto known = first_bounds(rules_, position).at_least(target);
    return known ? known : prove(position, target, control);
}

ScoreRange Searcher::score(const Position& position, Control& control) const {
    ScoreRange range = first_bounds(rules_, position);
    while (!is_settled(range, control.query().weak)) {
        // Win, then draw, then the distance from the shortest up, since short proofs are cheap.
        // A player's wins are two apart, and the range's ends are always possible scores.
        Score target = range.upper > 0 ? 1 : 0;
        if (range.lower > 0) target = range.upper;
        if (range.upper < 0) target = range.lower + 1;
        const auto reached = prove(position, target, control);
        if (!reached) break;
        const auto possible = [&](Score score) {
            const bool places_next = position.hand().has_value();
            const bool wins_on_even = (position.empty_squares().size() % 2 == 0) == places_next;
            return score == 0 || (score % 2 == 0) == (wins_on_even == (score > 0));
        };
        if (*reached) {
            range.lower = possible(target) ? target : target + 1;
        } else {
            range.upper = possible(target - 1) ? target - 1 : target - 2;
        }
    }
    return range;
}

std::optional<Position> Searcher::good_turn(const Position& position, Score target,
                                            Control& control) const {
    for (const Position& next : turns_by_promise(geometry_, ordering_, position, target)) {
        const auto refuted = at_least(next, 1 - target, control);
        if (!refuted) break;
        if (!*refuted) return next;
    }
    return std::nullopt;
}

std::optional<bool> Searcher::prove(const Position& position, Score target,
                                    Control& control) const {
    if (control.poll()) return std::nullopt;
    const bool parallel = workers_.count() > 1 && position.empty_squares().size() >= split_from;
    TranspositionTable& table = table_for(position);
    const Context context{geometry_, symmetries_, ordering_, table, parallel};
    Task task(control);
    bool reached = false;
    if (parallel) {
        workers_.run([&] { reached = prove_(context, task, position, target); });
    } else {
        reached = prove_(context, task, position, target);
    }
    const bool sound = !task.cancelled();
    task.report();
    control.statistics() += task.statistics;
    if (&table == &small_table_ && task.statistics.probes > 0) {
        small_table_probes_.fetch_add(task.statistics.probes, std::memory_order_relaxed);
    }
    return sound ? std::optional(reached) : std::nullopt;
}

TranspositionTable& Searcher::table_for(const Position& position) const {
    const int empty = position.empty_squares().size();
    const bool busy = small_table_probes_.load(std::memory_order_relaxed) > small_table_probe_limit;
    if (empty < remember_from || (empty < long_search_from && !busy)) return small_table_;
    std::call_once(large_table_made_,
                   [&] { large_table_.emplace(hash_bytes_ - small_table_.bytes()); });
    return *large_table_;
}

}  // namespace quarto::search
