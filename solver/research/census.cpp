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

std::uint64_t Census::count(Outcome outcome, int nearest, int farthest) const {
    std::uint64_t sum = 0;
    for (const auto& [value, classes] : by_value) {
        const int distance = value.distance.value_or(0);
        if (value.outcome == outcome && nearest <= distance && distance <= farthest) sum += classes;
    }
    return sum;
}

std::uint64_t Census::classes() const {
    return complete() + immediate() + wins() + draws() + losses();
}

std::optional<Census> take_census(const Rules& rules, int pieces, bool with_hand,
                                  const Settings& settings, Control& control) {
    const table::BoardSpace space(rules);
    const table::LayerIndex index(space, pieces);
    const Solver solver(space.rules(), on_one_thread(settings));
    Census census;
    std::mutex adding;
    const bool done =
        Workers(settings.threads)
            .run_stage(control, "Counting", index.blocks(), [&](std::size_t block) {
                Census part;
                bool stopped = false;
                const auto add = [&](const Position& position) {
                    const auto value = ask(solver, position, {}, control).value;
                    if (value) ++part.by_value[*value];
                    stopped = stopped || !value;
                };
                index.for_each(block, [&](std::size_t, const table::Board& board) {
                    if (stopped) return;
                    const Position position = table::position_of(board, space.rules().traits());
                    if (!with_hand) return add(position);
                    for (const Position& next : after_each_gift(space.symmetries(), position))
                        add(next);
                });
                const std::lock_guard lock(adding);
                for (const auto& [value, classes] : part.by_value)
                    census.by_value[value] += classes;
            });
    return done ? std::optional(census) : std::nullopt;
}

}  // namespace quarto
