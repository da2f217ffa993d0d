#include "research/estimate.hpp"

#include <algorithm>

#include "base/settings.hpp"
#include "core/ask.hpp"
#include "game/random.hpp"

namespace quarto {
namespace {

/// Empty if the control stopped first. Only a win at once needs its distance, so the search is
/// weak.
std::optional<Standing> find_standing(const Solver& solver, const Position& position,
                                      Control& control) {
    const Rules& rules = solver.rules();
    if (can_call(rules, position)) return Standing::complete;
    const auto hand = position.hand();
    if (hand && !winning_squares(rules, position, *hand).empty()) return Standing::immediate;
    const auto value = ask(solver, position, {.weak = true}, control).value;
    return value ? std::optional(standing_of(*value)) : std::nullopt;
}

}  // namespace

std::optional<StandingCounts> estimate_layer(const Rules& rules, const EstimateRequest& request,
                                             const Settings& settings, Control& control) {
    constexpr std::uint64_t most_parts = 4096;
    const Solver solver(rules, on_one_thread(settings));
    std::vector<StandingCounts> parts(
        static_cast<std::size_t>(std::min(request.samples, most_parts)));
    const auto count_part = [&](std::size_t part) {
        StandingCounts counts;
        for (std::uint64_t i = part; i < request.samples && !control.poll(); i += parts.size()) {
            Random random(request.seed, i);
            const Position position = any_arrangement(request.pieces, request.with_hand, random);
            if (const auto standing = find_standing(solver, position, control)) ++counts[*standing];
        }
        parts[part] = counts;
    };
    if (!Workers(settings.threads).run_stage(control, "Sampling", parts.size(), count_part)) {
        return std::nullopt;
    }
    StandingCounts total;
    for (const StandingCounts& part : parts) {
        for (const Standing standing : all_standings) total[standing] += part[standing];
    }
    return total;
}

}  // namespace quarto
