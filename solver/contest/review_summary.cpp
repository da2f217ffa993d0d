#include "contest/review_summary.hpp"

#include <algorithm>

#include "game/record_text.hpp"
#include "game/words.hpp"

namespace quarto {
namespace {

void add_result(PlayerSummary& summary, GameResult result, Player player) {
    const bool won = result == (player == Player::first ? GameResult::first : GameResult::second);
    if (result == GameResult::unfinished) {
        ++summary.unfinished;
    } else {
        ++(result == GameResult::draw ? summary.drawn : won ? summary.won : summary.lost);
    }
}

void add_decision(PlayerSummary& summary, const Position& before, Verdict verdict) {
    if (verdict == Verdict::unknown) {
        ++summary.unknown;
        return;
    }
    summary.by_phase[phase_index(before)].add(verdict);
    summary.overall.add(verdict);
}

}  // namespace

void ReviewSummary::add(const Game& game, const Review& review, const PlayerNames& names) {
    ++games;
    for (const Player player : {Player::first, Player::second}) {
        const std::string& given = names.at(static_cast<std::size_t>(player));
        const std::string name = given.empty() ? to_string(player) : given;
        auto summary = std::ranges::find(players, name, &PlayerSummary::name);
        if (summary == players.end()) summary = players.insert(summary, PlayerSummary{name});
        add_result(*summary, review.result, player);
        for (std::size_t i = 0; i < review.moves.size(); ++i) {
            if (review.moves[i].player != player) continue;
            add_decision(*summary, game.position_at(i), review.moves[i].verdict);
        }
    }
}

}  // namespace quarto
