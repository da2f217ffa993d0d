#include "contest/review_summary.hpp"

#include <algorithm>

#include "game/record_text.hpp"
#include "game/words.hpp"

namespace quarto {
namespace {

void count_fault(const Fault& fault, PlayerSummary& summary) {
    if (const auto pattern = fault.pattern()) {
        const bool missed = fault.kind == Fault::Kind::missed_tactic;
        ++(missed ? summary.missed : summary.fell_for).at(static_cast<std::size_t>(*pattern));
    } else if (fault.is_plain()) {
        ++(fault.kind == Fault::Kind::gave_a_win ? summary.gave_a_win : summary.missed_a_win);
    }
}

}  // namespace

void ReviewSummary::add(const Game& game, const Review& review) {
    ++games;
    for (const Player player : {Player::first, Player::second}) {
        const std::string& given = review.record.players.at(static_cast<std::size_t>(player));
        const std::string name = given.empty() ? to_string(player) : given;
        auto summary = std::ranges::find(players, name, &PlayerSummary::name);
        if (summary == players.end()) summary = players.insert(summary, PlayerSummary{name});
        if (review.result() == GameResult::unfinished) {
            ++summary->unfinished;
        } else {
            summary->results.add(outcome_for(player, review.result()));
        }
        for (std::size_t i = 0; i < review.moves.size(); ++i) {
            if (review.moves[i].player != player) continue;
            if (const auto& fault = review.moves[i].fault) count_fault(*fault, *summary);
            if (review.moves[i].verdict == Verdict::unknown) {
                ++summary->unknown;
            } else {
                summary->grades.add(game.position_at(i), review.moves[i].verdict);
            }
        }
    }
}

}  // namespace quarto
