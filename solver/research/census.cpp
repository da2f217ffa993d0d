#include "research/census.hpp"

#include "base/settings.hpp"
#include "core/ask.hpp"
#include "table/layer_index.hpp"

namespace quarto {
namespace {

/// One position of each class that a gift leads to. No other class of boards leads to them.
std::vector<Position> after_each_gift(const Symmetries& symmetries, const Position& position) {
    std::vector<Position> classes;
    for (const Piece piece : position.pool()) {
        const Position next = symmetries.canonical(position.give(piece));
        if (std::ranges::find(classes, next) == classes.end()) classes.push_back(next);
    }
    return classes;
}

}  // namespace

void Census::add(const Value& value, const Group& more) {
    by_value.try_emplace(value, Group{0, more.example}).first->second.classes += more.classes;
}

std::uint64_t Census::classes() const {
    std::uint64_t sum = 0;
    for (const auto& [value, group] : by_value) sum += group.classes;
    return sum;
}

StandingCounts Census::counts() const {
    StandingCounts counts;
    for (const auto& [value, group] : by_value) counts[standing_of(value)] += group.classes;
    return counts;
}

std::optional<Census> take_census(const Rules& rules, int pieces, bool with_hand,
                                  const Settings& settings, Control& control) {
    const table::BoardSpace space(rules);
    const table::LayerIndex index(space, pieces);
    const Symmetries symmetries(rules);
    const Solver solver(rules, on_one_thread(settings));
    std::vector<Census> parts(index.blocks());
    const auto count_block = [&](std::size_t block) {
        const auto add = [&](const Position& position) {
            if (const auto value = ask(solver, position, {}, control).value) {
                parts[block].add(*value, {1, position});
            }
        };
        index.for_each(block, [&](std::size_t, const table::Board& board) {
            if (control.stopped()) return;
            const Position position = table::position_of(board, rules.traits());
            if (!with_hand) return add(position);
            for (const Position& next : after_each_gift(symmetries, position)) add(next);
        });
    };
    if (!Workers(settings.threads).run_stage(control, "Counting", parts.size(), count_block)) {
        return std::nullopt;
    }
    Census census;
    for (const Census& part : parts) {
        for (const auto& [value, group] : part.by_value) census.add(value, group);
    }
    return census;
}

}  // namespace quarto
