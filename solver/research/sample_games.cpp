// Games are played side by side in rounds, and offered in their order, so threads decide nothing.
#include "research/sample_games.hpp"

#include <algorithm>
#include <utility>

#include "core/ask.hpp"
#include "game/game.hpp"

namespace quarto {
namespace {

constexpr std::size_t fewest_games_a_round = 8;
constexpr std::uint64_t tolerated_misses = 500;

}  // namespace

void SampleGames::Yield::add(bool brought_one) {
    ++misses;
    if (!brought_one) return;
    ++positions;
    games += std::exchange(misses, 0);
}

/// At the pace so far, a wait of twenty times the usual one is no accident.
bool SampleGames::Yield::is_dry() const {
    return misses >= tolerated_misses + 20 * games / std::max<std::uint64_t>(positions, 1);
}

bool SampleGames::supply(std::span<SampleLayer* const> layers, std::size_t size, Control& control) {
    const auto lack = [&](const SampleLayer* layer) {
        return yields_.at(layer->half_moves()).is_dry() ? 0 : size - layer->stock();
    };
    while (true) {
        std::size_t greatest_lack = 0;
        std::size_t depth = 0;
        for (const SampleLayer* layer : layers) {
            greatest_lack = std::max(greatest_lack, lack(layer));
            if (lack(layer) > 0) depth = std::max(depth, layer->half_moves());
        }
        if (greatest_lack == 0) return true;

        std::vector<std::vector<Position>> games(std::max(greatest_lack, fewest_games_a_round));
        const auto work = [&](std::size_t i) { games[i] = play(played_ + i, depth, control); };
        if (!workers_of(solver_).for_each(control, games.size(), work)) return false;
        played_ += games.size();
        for (SampleLayer* layer : layers) {
            const std::size_t index = layer->half_moves();
            for (auto game = games.begin(); game != games.end() && lack(layer) > 0; ++game) {
                yields_[index].add(index < game->size() && layer->offer((*game)[index]));
            }
        }
    }
}

std::vector<Position> SampleGames::play(std::uint64_t number, std::size_t half_moves,
                                        Control& whole) const {
    Control control(whole, {});
    Random random(seed_, number);
    std::vector<Position> positions(1);
    while (positions.size() <= half_moves) {
        const Position& now = positions.back();
        const Strength strength =
            players_[(static_cast<std::size_t>(player_to_act(now)) + number) % 2];
        const ChosenTurn turn = choose_turn(solver_, now, strength, random, control);
        const Position next = now.after(turn.first);
        if (can_call(solver_.rules(), next)) break;
        positions.push_back(next);
        if (turn.gift) positions.push_back(next.give(*turn.gift));
    }
    return positions;
}

}  // namespace quarto
